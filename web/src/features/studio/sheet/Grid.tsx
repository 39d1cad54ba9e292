// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds a grid on a table
import { Fragment, type MouseEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { upTo } from "@/games/script/design";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import type { Rows } from "../draft/content";
import { boundsOf, cellAt, headingRow, letterOf, type Place } from "./cells";
import { messages } from "./messages";
import styles from "./sheet.module.css";
import type { SheetEditing } from "./useSheetEditing";

const ROW_PX = 32;
/** Only the rows near those in sight are drawn, since a sheet may have thousands. */
const ROWS_ABOVE = 15;
const ROWS_DRAWN = 70;
/** A column is as wide as its longest text in the first rows, within bounds. */
const MEASURED_ROWS = 200;
const [FEWEST_LETTERS, MOST_LETTERS] = [5, 34];

interface Props {
  name: string;
  rows: Rows;
  editing: SheetEditing;
  faultyRow: number | undefined;
  /** Each new object gives the grid the focus. */
  jump: object | undefined;
}

/** The active cell is a text field whose text is selected, so that typing and pasting are native. */
export function Grid({ name, rows, editing, faultyRow, jump }: Props) {
  const t = useText(messages);
  const hintId = useId();
  const { height, width, area, isTyping } = editing;
  const [active] = area;
  const value = cellAt(rows, active);
  const isLong = value.length > MOST_LETTERS || value.includes("\n");
  const [firstSeen, setFirstSeen] = useState(0);
  const field = useRef<HTMLTextAreaElement>(null);
  const hasFocus = useRef(false);

  useLayoutEffect(() => {
    if (jump) hasFocus.current = true;
  }, [jump]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another cell has another field
  useLayoutEffect(() => {
    if (hasFocus.current) field.current?.focus({ preventScroll: true });
    const cell = field.current?.parentElement;
    if (hasFocus.current) cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [active.row, active.column, jump]);

  useLayoutEffect(() => {
    const input = field.current;
    if (!input || input !== document.activeElement) return;
    const isWholeSelected = input.selectionEnd - input.selectionStart === input.value.length;
    if (!isTyping) input.select();
    else if (isWholeSelected) input.selectionStart = input.value.length;
  });

  function press(event: MouseEvent, place: Place) {
    editing.holdTab(true);
    if (event.target === field.current && hasFocus.current) return editing.edit();
    event.preventDefault();
    editing.select(event.shiftKey ? active : place, place);
    field.current?.focus({ preventScroll: true });
  }

  const { top, bottom, left, right } = boundsOf(area);
  const headings = headingRow(rows);
  const columns = upTo(width);
  const first = Math.max(0, Math.min(firstSeen - ROWS_ABOVE, height - ROWS_DRAWN));
  const near = upTo(Math.min(ROWS_DRAWN, height)).map((nth) => first + nth);
  const drawn = [...new Set([...near, active.row, headings])].sort((a, b) => a - b);
  const measured = rows.slice(headings, headings + MEASURED_ROWS);
  const letters = columns.map((column) => {
    const longest = Math.max(FEWEST_LETTERS, ...measured.map((row) => row[column]?.length ?? 0));
    return Math.min(longest, MOST_LETTERS) + 2.5;
  });
  const gap = (count: number) =>
    count > 0 && <tr style={{ height: count * ROW_PX, visibility: "hidden" }} />;

  const drawCell = (place: Place) => {
    const { row, column } = place;
    const isActive = row === active.row && column === active.column;
    const heading = row > headings && rows[headings]?.[column];
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, it is a gridcell
      <td
        key={column}
        aria-selected={row >= top && row <= bottom && column >= left && column <= right}
        className={classes(isActive && styles.active)}
        onMouseDown={(event) => press(event, place)}
        onMouseEnter={({ buttons }) => {
          if (buttons === 1 && hasFocus.current && !isTyping) editing.select(active, place);
        }}
      >
        {isActive ? (
          <textarea
            ref={field}
            className={classes(isTyping && styles.typing, isLong && styles.long)}
            aria-label={t("cell", { column: heading || letterOf(column), row: row + 1 })}
            aria-describedby={hintId}
            autoCapitalize="off"
            spellCheck={false}
            value={value}
            onChange={({ target }) => editing.type(target.value)}
            onFocus={({ target }) => {
              hasFocus.current = true;
              if (!isTyping) target.select();
            }}
            onBlur={({ target }) => {
              // A field that makes way for the next cell's hasn't left the grid.
              if (target !== field.current) return;
              hasFocus.current = false;
              editing.holdTab(false);
            }}
            {...editing.handlers}
          />
        ) : (
          cellAt(rows, place)
        )}
      </td>
    );
  };

  return (
    <div
      className={styles.scroller}
      data-repeatable
      onScroll={({ currentTarget }) => setFirstSeen(Math.floor(currentTarget.scrollTop / ROW_PX))}
    >
      <table
        role="grid"
        className={styles.grid}
        style={{ width: `${letters.reduce((sum, it) => sum + it, 5)}ch` }}
        aria-label={name}
        aria-multiselectable="true"
        aria-rowcount={height + 1}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: "5ch" }}>
              <span className="visually-hidden">{t("row")}</span>
            </th>
            {columns.map((column) => (
              <th key={column} scope="col" style={{ width: `${letters[column]}ch` }}>
                {letterOf(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {drawn.map((row, nth) => (
            <Fragment key={row}>
              {gap(row - (drawn[nth - 1] ?? -1) - 1)}
              <tr
                aria-rowindex={row + 2}
                className={classes(
                  row === headings && styles.headings,
                  row === faultyRow && styles.faulty,
                )}
                style={{ height: ROW_PX }}
              >
                <th scope="row">{row + 1}</th>
                {columns.map((column) => drawCell({ row, column }))}
              </tr>
            </Fragment>
          ))}
          {gap(height - 1 - (drawn.at(-1) ?? 0))}
        </tbody>
      </table>
      <p id={hintId} className={styles.hint}>
        {t("hint")}
      </p>
    </div>
  );
}
