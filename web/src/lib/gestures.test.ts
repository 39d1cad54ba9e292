import { expect, it } from "vitest";
import { DOUBLE_CLICK_MS, isRepeat, mayRepeat, type Press } from "./gestures";

const [stepButton, otherButton] = [{}, {}];
const press = (change: Partial<Press>): Press => ({
  time: 200,
  x: 100,
  y: 100,
  repeatable: null,
  ...change,
});
const click = press({ time: 0 });

it.each<[string, Partial<Press>, boolean]>([
  ["a double click's second half", { clickCount: 2 }, true],
  ["a triple click's third", { clickCount: 3, time: 400 }, true],
  ["a quick click that the browser counts as new", { clickCount: 1 }, false],
  ["clicking on and on", { clickCount: 4, time: DOUBLE_CLICK_MS }, false],
  ["a double tap's second half, a little beside the first", { x: 115, y: 90 }, true],
  ["a quick tap elsewhere", { x: 150 }, false],
  ["a later tap", { time: DOUBLE_CLICK_MS }, false],
  ["a second tap on a repeatable control that the first brought up", { repeatable: {} }, true],
])("judges %s", (_, change, expected) => {
  expect(isRepeat(press(change), click)).toBe(expected);
});

it("lets the first click through, and both that land on one repeatable control", () => {
  const first = press({ time: 0, repeatable: stepButton });
  expect(isRepeat(press({ clickCount: 2 }), undefined)).toBe(false);
  expect(isRepeat(press({ clickCount: 2, repeatable: stepButton }), first)).toBe(false);
  expect(isRepeat(press({ clickCount: 2, repeatable: otherButton }), first)).toBe(true);
});

it("lets a held key move about and type, but not answer", () => {
  const keys = ["Enter", "Escape", "1", " ", "ArrowLeft", "Tab"];
  expect(keys.filter((key) => mayRepeat(key, false))).toEqual([" ", "ArrowLeft", "Tab"]);
  expect(keys.filter((key) => mayRepeat(key, true))).toEqual(["1", " ", "ArrowLeft", "Tab"]);
});
