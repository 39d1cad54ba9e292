import Papa from "papaparse";
import { type Rows, trimmed } from "../draft/content";

/** The most that a sheet may have. */
export const MOST_ROWS = 10_000;
export const MOST_COLUMNS = 100;

/** A cell, counted from 0. */
export interface Place {
  row: number;
  column: number;
}

/** The cells between two corners. */
export type Area = readonly [Place, Place];

export const widthOf = (rows: Rows) => rows.reduce((most, row) => Math.max(most, row.length), 0);

export const cellAt = (rows: Rows, { row, column }: Place) => rows[row]?.[column] ?? "";

/** A, B, …, Z, AA, as in a spreadsheet. */
export function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

/** A column's heading as a script knows it. */
export const fieldOf = (heading: string) =>
  heading
    .replace(/\(.*\)\s*$/, "")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "_");

/** The row that names the columns. A title may stand above it. */
export function headingRow(rows: Rows): number {
  return Math.max(
    0,
    rows.findIndex((row) => row.some((cell) => fieldOf(cell) === "name")),
  );
}

export const fieldsOf = (rows: Rows) => (rows[headingRow(rows)] ?? []).map(fieldOf);

export function boundsOf([a, b]: Area) {
  const [top, bottom] = [Math.min(a.row, b.row), Math.max(a.row, b.row)];
  return { top, bottom, left: Math.min(a.column, b.column), right: Math.max(a.column, b.column) };
}

const filled = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** Writes a block of cells with its top left at a place, and grows the sheet as needed. */
export function withBlock(rows: Rows, at: Place, block: Rows): Rows {
  return filled(Math.max(rows.length, at.row + block.length), (row) => {
    const [old = [], given] = [rows[row], block[row - at.row]];
    if (!given) return old;
    const width = Math.max(old.length, at.column + given.length);
    return filled(width, (column) => given[column - at.column] ?? old[column] ?? "");
  });
}

export function blockOf(rows: Rows, area: Area): Rows {
  const { top, bottom, left, right } = boundsOf(area);
  return filled(bottom - top + 1, (down) =>
    filled(right - left + 1, (across) => cellAt(rows, { row: top + down, column: left + across })),
  );
}

export function withAreaFilled(rows: Rows, area: Area, text: string): Rows {
  const { top, left } = boundsOf(area);
  const block = blockOf(rows, area).map((row) => row.map(() => text));
  return withBlock(rows, { row: top, column: left }, block);
}

/**
 * One cell fills the whole area. A sheet with its headings that lands on the first cell replaces
 * all, so that no old card is left below it. Gives nothing if the sheet would be too large.
 */
export function withPasted(rows: Rows, area: Area, block: Rows): Rows | undefined {
  const { top, left } = boundsOf(area);
  const width = widthOf(block);
  if (top + block.length > MOST_ROWS || left + width > MOST_COLUMNS) return undefined;
  if (block.length === 1 && width === 1) return withAreaFilled(rows, area, block[0]?.[0] ?? "");
  const isWholeSheet = block.length > 1 && width > 1 && fieldsOf(block).includes("name");
  if (top === 0 && left === 0 && isWholeSheet) return trimmed(block);
  return withBlock(rows, { row: top, column: left }, block);
}

const spliced = <T>(list: readonly T[], at: number, count: number, ...added: T[]) => [
  ...list.slice(0, at),
  ...added,
  ...list.slice(at + count),
];

export const withRowAbove = (rows: Rows, area: Area): Rows =>
  spliced(rows, boundsOf(area).top, 0, []);

export function withoutRows(rows: Rows, area: Area): Rows {
  const { top, bottom } = boundsOf(area);
  return spliced(rows, top, bottom - top + 1);
}

export function withoutColumns(rows: Rows, area: Area): Rows {
  const { left, right } = boundsOf(area);
  return rows.map((row) => spliced(row, left, right - left + 1));
}

/** A spreadsheet would take such a text for a formula, unless a space stands before it. */
const FORMULA = /^(?![+-]?\d+([.,]\d+)?$)[=+\-@]/;

/** Reads what a spreadsheet puts on the clipboard. */
export function fromClipboard(text: string): Rows {
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: "\t", newline: "\n" });
  // Some spreadsheets don't quote a cell that begins with a quotation mark.
  const rows = errors.length > 0 || !lines ? lines.split("\n").map((it) => it.split("\t")) : data;
  return rows.map((row) => row.map((cell) => cell.trim()));
}

export function toClipboard(block: Rows): string {
  const quoted = (cell: string) =>
    /["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const written = (cell: string) => quoted(FORMULA.test(cell) ? ` ${cell}` : cell);
  return block.map((row) => row.map(written).join("\t")).join("\n");
}
