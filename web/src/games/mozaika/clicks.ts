import type { Colour } from "./shapes";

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
