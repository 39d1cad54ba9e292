import type { Landing } from "@/gen/games/connectfour";

export interface Disc extends Landing {
  seat: number;
}

/** The discs in rows such as `..XO...`, top row first. */
export function discsOf(rows: readonly string[]): Disc[] {
  return rows.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) =>
      mark === "." ? [] : [{ row, column, seat: mark === "X" ? 0 : 1 }],
    ),
  );
}

/** As under gravity, the time grows with the root of the height. */
export function fallMs({ row }: Landing): number {
  return Math.round(230 * Math.sqrt(row + 1));
}
