import { afterEach, expect, it, vi } from "vitest";
import { moveCursor } from "./keys";
import { Mouse } from "./mouse";
import { LONG_PRESS_MS, TouchGestures } from "./touch";

afterEach(() => void vi.useRealTimers());

function mouse() {
  const done: string[] = [];
  const act = (intent: string, cell: unknown) => done.push(`${intent} ${cell}`);
  return { done, mouse: new Mouse({ act, hold() {} }) };
}

function actions() {
  vi.useFakeTimers();
  const done: string[] = [];
  const fingers = new TouchGestures({
    tap: (cell) => done.push(`tap ${cell}`),
    longPress: (cell) => done.push(`press ${cell}`),
    pinch: (factor) => done.push(`pinch ${factor}`),
  });
  return { done, fingers };
}

it("opens where the left button comes up, and nothing off the board", () => {
  const { done, mouse: m } = mouse();
  m.down(0, 1, [0, 0]);
  m.up([0, 1]);
  m.down(0, 1, [0, 0]);
  m.up(undefined);
  expect(done).toEqual(["open 0,1"]);
});

it("flags and then chords once when the left button joins the right", () => {
  const { done, mouse: m } = mouse();
  m.down(2, 2, [0, 0]);
  m.down(0, 3, [0, 1]);
  m.up([0, 1]);
  m.up([0, 1]);
  expect(done).toEqual(["flag 0,0", "chord 0,1"]);
});

it("takes a long press for no tap as well", () => {
  const { done, fingers } = actions();
  fingers.start(1, { x: 0, y: 0 }, [2, 3]);
  vi.advanceTimersByTime(LONG_PRESS_MS);
  fingers.end(1);
  expect(done).toEqual(["press 2,3"]);
});

it("takes two thumbs that overlap for two taps", () => {
  const { done, fingers } = actions();
  fingers.start(1, { x: 0, y: 0 }, [0, 0]);
  fingers.start(2, { x: 90, y: 0 }, [0, 3]);
  fingers.move(2, { x: 92, y: 0 });
  fingers.end(1);
  fingers.end(2);
  expect(done).toEqual(["tap 0,0", "tap 0,3"]);
});

it("opens nothing with a drag or a pinch", () => {
  const { done, fingers } = actions();
  fingers.start(1, { x: 0, y: 0 }, [0, 0]);
  fingers.move(1, { x: 0, y: 40 });
  fingers.end(1);
  fingers.start(1, { x: 0, y: 0 }, [0, 0]);
  fingers.start(2, { x: 50, y: 0 }, [0, 2]);
  fingers.move(2, { x: 100, y: 0 });
  vi.advanceTimersByTime(LONG_PRESS_MS);
  fingers.end(1);
  fingers.end(2);
  expect(done).toEqual(["pinch 2"]);
});

it("keeps the cursor on the board", () => {
  const press = (key: string, shiftKey = false, ctrlKey = false) =>
    moveCursor({ key, shiftKey, ctrlKey }, [1, 2], { width: 30, height: 16 });
  expect(press("ArrowRight", true)).toEqual([1, 7]);
  expect(press("ArrowUp", true)).toEqual([0, 2]);
  expect(press("End", false, true)).toEqual([15, 29]);
  expect(press("x")).toBeUndefined();
});
