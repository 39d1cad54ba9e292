import { expect, it } from "vitest";
import type { Avalanche } from "@/gen/games/lawine";
import { cellName, duration, stepsOf } from "./avalanche";

const board = (stones: string) =>
  [...stones].map((count) => ({ owner: count === "0" ? null : (0 as const), stones: +count }));

/** On a 3 × 3 board, a1 bursts and then b1. */
const avalanche: Avalanche = {
  cell: 0,
  placed: board("220000000"),
  waves: [
    { bursts: [0], cells: board("030100000") },
    { bursts: [1], cells: board("101110000") },
  ],
};

it("lands each wave's stones exactly on the server's next picture", () => {
  const landed = stepsOf(avalanche, 3).map(({ cells, flights }) =>
    cells
      .map(({ stones }, cell) => stones + flights.filter(({ to }) => to === cell).length)
      .join(""),
  );
  expect(landed).toEqual(["220000000", "030100000", "101110000"]);
});

it("takes as long as the table waits, and speeds a long avalanche up", () => {
  const long = { ...avalanche, waves: Array(20).fill(avalanche.waves).flat() };
  for (const event of [avalanche, long]) {
    expect(stepsOf(event, 3).reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(duration(event));
  }
  expect(duration(long)).toBeLessThan(5000);
});

it("names cells from a1 at the top left", () => {
  expect([0, 9, 15].map((cell) => cellName(cell, 4))).toEqual(["a1", "b3", "d4"]);
});
