import { type KeyboardEvent, type ReactNode, useState } from "react";
import styles from "./CellGrid.module.css";

export interface Cell {
  move: string;
  /** Where the cell is and what lies on it. */
  label: string;
}

interface Props {
  label: string;
  columns: number;
  /** Row by row. */
  cells: readonly Cell[];
  legalMoves: readonly string[];
  onMove(move: string): void;
  /** The move whose cell is pointed out. */
  suggested?: string | undefined;
  /** The space around the cells in the picture, as a CSS `inset`. */
  inset: string;
  /** Draws the board. `aim` is the index of a playable cell under the pointer or the focus. */
  children(aim: number | undefined): ReactNode;
}

/** Lays buttons over a board's picture: one stop for the Tab key, and arrow keys within. */
export function CellGrid(props: Props) {
  const { label, columns, cells, legalMoves, onMove, suggested, inset, children } = props;
  const [focus, setFocus] = useState(0);
  const [aim, setAim] = useState<number>();
  const isLegal = (cell: Cell | undefined) => !!cell && legalMoves.includes(cell.move);

  function onKeyDown(event: KeyboardEvent<HTMLFieldSetElement>) {
    const column = focus % columns;
    const step = {
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < columns - 1 ? 1 : 0,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -column,
      End: columns - 1 - column,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focus + step]?.focus();
  }

  return (
    <div className={styles.board}>
      {children(aim !== undefined && isLegal(cells[aim]) ? aim : undefined)}
      <fieldset
        aria-label={label}
        className={styles.cells}
        style={{ inset, gridTemplateColumns: `repeat(${columns}, 1fr)` }}
        onKeyDown={onKeyDown}
        onPointerLeave={() => setAim(undefined)}
      >
        {cells.map((cell, index) => (
          // `disabled` would throw the focus out of the board after every move.
          <button
            key={cell.move}
            type="button"
            aria-label={cell.label}
            aria-disabled={!isLegal(cell)}
            data-suggested={cell.move === suggested || undefined}
            tabIndex={index === focus ? 0 : -1}
            onClick={() => isLegal(cell) && onMove(cell.move)}
            onPointerEnter={(event) => event.pointerType === "mouse" && setAim(index)}
            onFocus={(event) => {
              setFocus(index);
              if (event.currentTarget.matches(":focus-visible")) setAim(index);
            }}
            onBlur={() => setAim(undefined)}
          />
        ))}
      </fieldset>
    </div>
  );
}
