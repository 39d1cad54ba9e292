import { expect, test } from "vitest";
import { lineOf, pointAt } from "./graph";

// Move 2 was taken back by entry 3.
const points = [
  { position: 0, seats: [0.5, 0.5] },
  { position: 1, seats: [0.75, 0.25] },
  { position: 4, seats: [1, 0] },
];

test("positions that were taken back share the point before them", () => {
  expect([0, 1, 2, 3, 4].map((position) => pointAt(points, position))).toEqual([0, 1, 1, 1, 2]);
});

test("a line spans the graph, with a sure win at its top", () => {
  expect(lineOf(points, 0)).toBe("0.00,50.0 50.00,25.0 100.00,0.0");
  expect(lineOf(points, 1)).toBe("0.00,50.0 50.00,75.0 100.00,100.0");
});
