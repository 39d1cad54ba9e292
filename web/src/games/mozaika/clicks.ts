import { COLOURS, type Colour } from "./shapes";

/** The tiles of one colour on a workshop, or with `null` in the centre. */
export interface Heap {
  workshop: number | null;
  colour: Colour;
}

/** A click on tiles, or on a pattern row. The row `null` is the floor. */
export type Click = { heap: Heap } | { row: number | null };

export interface Result {
  /** The tiles that are in the player's hand after the click. */
  held: Heap | undefined;
  move?: string;
}

/** How the moves that take a heap begin, which also tells heaps apart. */
export function heapName({ workshop, colour }: Heap): string {
  return `${workshop === null ? "c" : workshop + 1}${colour}`;
}

/** A move such as `3R2` or `cBf`, taken apart. */
export function readMove(move: string): { heap: Heap; row: number | null } | undefined {
  const [, source, letter, row] = /^(c|\d+)([A-Z])(f|\d)$/.exec(move) ?? [];
  const colour = COLOURS.find((colour) => colour === letter);
  if (!colour) return undefined;
  const workshop = source === "c" ? null : Number(source) - 1;
  return { heap: { workshop, colour }, row: row === "f" ? null : Number(row) - 1 };
}

export function isPartOf(move: string | undefined, click: Click): boolean {
  const parts = readMove(move ?? "");
  if (!parts) return false;
  return "heap" in click ? heapName(click.heap) === heapName(parts.heap) : click.row === parts.row;
}

/** What a click does, or nothing if it leads to no legal move. */
export function step(
  held: Heap | undefined,
  click: Click,
  legalMoves: readonly string[],
): Result | undefined {
  if ("heap" in click) {
    const name = heapName(click.heap);
    if (!legalMoves.some((move) => move.startsWith(name))) return undefined;
    return { held: held && heapName(held) === name ? undefined : click.heap };
  }
  const move = held && `${heapName(held)}${click.row === null ? "f" : click.row + 1}`;
  return move && legalMoves.includes(move) ? { held: undefined, move } : undefined;
}
