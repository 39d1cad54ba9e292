import { expect, it } from "vitest";
import { axisTop, formatValue, plot } from "./scale";

it.each([
  [0.44, "0.4 sec"],
  [114.4, "114 sec"],
  [150, "2.5 min"],
  [7200, "2 hr"],
  [259_200, "3 days"],
])("words %d seconds as %s", (seconds, words) => {
  expect(formatValue(seconds, "seconds", "en")).toBe(words);
});

it.each([
  [0, "count", 2],
  [7, "count", 8],
  [100, "count", 100],
  [101, "count", 200],
  [150, "seconds", 4 * 60],
  [11 * 3600, "seconds", 20 * 3600],
] as const)("tops an axis for %d (%s) at %d", (most, unit, top) => {
  expect(axisTop(most, unit)).toBe(top);
});

it("breaks a line where a value is absent, and puts no dot on a zero", () => {
  expect(plot([0, 2, undefined, 1], 2)).toEqual({
    line: "M12.50 100.00L37.50 0.00M87.50 50.00",
    dots: "M37.50 0.00h0M87.50 50.00h0",
  });
});
