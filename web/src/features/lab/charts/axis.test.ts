import { array, assert, integer, property } from "fast-check";
import { expect, it } from "vitest";
import { axisFor } from "./axis";

it("ends on round values", () => {
  expect(axisFor([1312, 1688]).ticks).toEqual([1300, 1400, 1500, 1600, 1700]);
  expect(axisFor([-3, 14]).ticks).toEqual([-5, 0, 5, 10, 15]);
});

it("holds any values, equal ones too, with two to six ticks", () => {
  const values = array(integer({ min: -1e7, max: 1e7 }), { minLength: 1 });
  assert(
    property(values, integer({ min: 0, max: 7 }), (whole, decimals) => {
      const scaled = whole.map((value) => value / 10 ** decimals);
      const { ticks, place } = axisFor(scaled);
      expect([2, 3, 4, 5, 6]).toContain(ticks.length);
      expect(scaled.map(place).filter((at) => !(at >= 0 && at <= 1))).toEqual([]);
    }),
  );
});
