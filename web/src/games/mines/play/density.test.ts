import { expect, it } from "vitest";
import { densityProblem } from "./density";

it.each([
  [9, 9, 32, true, undefined],
  [9, 9, 33, true, { key: "tooDense", most: 32 }],
  [9, 9, 80, true, { key: "tooDense", most: 32 }],
  [9, 9, 72, false, undefined],
  [9, 9, 73, false, { key: "noRoom", most: 72 }],
  [3, 4, 5, true, { key: "noRoom", most: 3 }],
  [3, 3, 1, true, { key: "noRoom", most: 0 }],
  [2, 9, 3, true, { key: "tooNarrow" }],
  [2, 9, 12, false, undefined],
])("%i × %i with %i mines, without guessing: %s", (width, height, mines, noguess, reason) => {
  expect(densityProblem({ width, height, mines }, noguess)).toEqual(reason);
});
