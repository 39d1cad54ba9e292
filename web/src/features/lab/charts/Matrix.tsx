import { Fragment } from "react";
import styles from "./charts.module.css";
import { Marks } from "./Marks";
import { SIGNS, type Tone } from "./tone";

export interface Cell {
  row: number;
  column: number;
  text: string;
  description: string;
  tone: Tone;
}

/** Everyone against everyone. Columns go by number, and names stand above their rows, to fit a phone. */
export function Matrix({ names, cells }: { names: string[]; cells: Cell[] }) {
  const nameLine = (row: number) => 2 * row + 2;
  const marks = cells.map(({ row, column, text, ...mark }) => ({
    ...mark,
    style: { gridRow: nameLine(row) + 1, gridColumn: column + 1 },
    content: (
      <>
        {SIGNS[mark.tone] && <small>{SIGNS[mark.tone]}</small>}
        {text}
      </>
    ),
  }));
  return (
    <Marks
      marks={marks}
      className={styles.matrix}
      markClassName={styles.cell}
      style={{ gridTemplateColumns: `repeat(${names.length}, minmax(0, 1fr))` }}
    >
      {names.map((name, index) => (
        <Fragment key={name}>
          <b style={{ gridRow: 1, gridColumn: index + 1 }}>{index + 1}</b>
          <span style={{ gridRow: nameLine(index), gridColumn: "1 / -1" }}>
            <b>{index + 1}</b> {name}
          </span>
        </Fragment>
      ))}
    </Marks>
  );
}
