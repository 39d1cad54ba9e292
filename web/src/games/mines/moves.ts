import type { Cell } from "./shapes";

/** Open, flag or chord. */
export interface Move {
  action: "o" | "f" | "c";
  cell: Cell;
}

/** What a click or a key asks for, before the cell under it is looked at. */
export type Intent = "open" | "flag" | "chord";

export function formatMove({ action, cell }: Move): string {
  return `${action}${cell[0]},${cell[1]}`;
}

export function parseMove(text: string): Move | undefined {
  const [, action, row, column] = /^([ofc])(\d+),(\d+)$/.exec(text) ?? [];
  if (action !== "o" && action !== "f" && action !== "c") return undefined;
  return { action, cell: [Number(row), Number(column)] };
}

export function isNumber(glyph: string | undefined): boolean {
  return glyph !== undefined && glyph >= "1" && glyph <= "8";
}

/** The move for a click on a cell that shows `glyph`, unless it can't do anything. */
export function moveFor(intent: Intent, cell: Cell, glyph: string | undefined): Move | undefined {
  if (isNumber(glyph)) return intent === "flag" ? undefined : { action: "c", cell };
  if (glyph === "0") return undefined;
  if (intent === "flag") return { action: "f", cell };
  // A cell that is still being opened may be a number by the time that a chord arrives.
  if (intent === "chord") return glyph === "_" ? { action: "c", cell } : undefined;
  return glyph === "F" ? undefined : { action: "o", cell };
}
