export type Rows = readonly (readonly string[])[];

/** A text, or a sheet's cells. */
export type Content = string | Rows;

export const SCRIPT = "game.luau";
export const RULES_PAGE = "rules.md";

export const withoutExtension = (path: string) => path.replace(/\.[^./]*$/, "");

export const asRows = (content: Content | undefined): Rows =>
  typeof content === "object" ? content : [];

/** Without the empty cells and rows at the ends, which no file keeps. */
export function trimmed(rows: Rows): Rows {
  const cut = rows.map((row) => row.slice(0, row.findLastIndex((cell) => cell !== "") + 1));
  return cut.slice(0, cut.findLastIndex((row) => row.length > 0) + 1);
}

export function isSame(a: Content | undefined, b: Content | undefined): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object") return a === b;
  return JSON.stringify(trimmed(a)) === JSON.stringify(trimmed(b));
}
