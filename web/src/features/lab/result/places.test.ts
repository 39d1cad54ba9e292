import { expect, it } from "vitest";
import { placesOf } from "./places";

it("gives equal results one place, and skips the next", () => {
  expect(placesOf(["1600", "1500", "1500", "1400"])).toEqual([1, 2, 2, 4]);
});
