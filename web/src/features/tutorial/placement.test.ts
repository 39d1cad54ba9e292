import fc from "fast-check";
import { expect, it } from "vitest";
import { place, scrollToSee } from "./placement";

const between = (min: number, max: number) => fc.integer({ min, max });
const stageOf = (width: number) => ({ x: 0, y: 0, width, height: 500 });
const spot = fc.record({
  x: between(0, 1200),
  y: between(0, 500),
  width: between(1, 300),
  height: between(1, 200),
});

it("covers no spot, and stays within the stage's width", () => {
  fc.assert(
    fc.property(fc.array(spot), between(280, 1200), (spots, room) => {
      const { left, top, width } = place(spots, stageOf(room));
      expect(spots.filter(({ y, height }) => y + height >= top)).toEqual([]);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(left + width).toBeLessThanOrEqual(room);
    }),
  );
});

it("points at the middle of the lowest spot", () => {
  const high = { x: 500, y: 10, width: 40, height: 60 };
  const { left, arrow } = place([high, { ...high, x: 60, y: 300 }], stageOf(1000));
  expect(left + arrow).toBe(80);
});

it("goes under the stage when the board has none of the spots", () => {
  expect(place([], stageOf(1000)).top).toBeGreaterThan(500);
});

it.each([
  ["not at all when all is in view", 10, 690, 0],
  ["down to the end", 200, 750, 50],
  ["up to the top", -80, 400, -80],
  ["to the end when both don't fit", -80, 680, -20],
])("scrolls %s", (_, top, end, distance) => {
  expect(scrollToSee(top, end, 700)).toBe(distance);
});
