// biome-ignore-all lint/a11y/useSemanticElements: a table of ten thousand cells is slow to lay out
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus for its cells
import { memo } from "react";
import { isNumber } from "../moves";
import type { Describe } from "../words";
import styles from "./Field.module.css";

interface RowProps {
  index: number;
  glyphs: string;
  marks: string | undefined;
  chances: readonly (number | null)[] | undefined;
  describe: Describe;
  /** The cursor, if it is in this row. */
  cursor: { column: number; id: string; about: string } | undefined;
}

/** In whole percent, but 0 and 100 only when it is certain. */
function percent(chance: number | null | undefined): string {
  if (typeof chance !== "number") return "";
  const rounded = Math.round(chance * 100);
  return String(chance > 0 && chance < 1 ? Math.max(1, Math.min(rounded, 99)) : rounded);
}

/** A click draws only the rows, and in them the cells, that it has changed. */
export const Row = memo(function Row({
  index,
  glyphs,
  marks,
  chances,
  describe,
  cursor,
}: RowProps) {
  return (
    <div role="row" aria-rowindex={index + 1} className={styles.row}>
      {Array.from(glyphs, (glyph, column) => {
        const mark = marks?.[column] ?? " ";
        const chance = glyph === "." ? percent(chances?.[column]) : "";
        const here = cursor?.column === column ? cursor : undefined;
        return (
          <Square
            // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its column
            key={column}
            column={column}
            glyph={glyph}
            mark={mark}
            chance={chance}
            id={here?.id}
            label={describe(glyph, mark, chance) + (here ? `. ${here.about}` : "")}
          />
        );
      })}
    </div>
  );
});

interface SquareProps {
  column: number;
  glyph: string;
  mark: string;
  chance: string;
  /** Only the cursor's cell has one. */
  id: string | undefined;
  label: string;
}

const Square = memo(function Square({ column, glyph, mark, chance, id, label }: SquareProps) {
  return (
    <div
      role="gridcell"
      id={id}
      aria-colindex={column + 1}
      aria-label={label}
      data-glyph={glyph}
      data-mark={mark === " " ? undefined : mark}
    >
      {isNumber(glyph) ? glyph : chance}
    </div>
  );
});
