import { expect, it } from "vitest";
import { formatMove, type Intent, moveFor, parseMove } from "./moves";
import { draw, drawMarks } from "./picture";
import type { View } from "./shapes";

const view: View = {
  width: 3,
  height: 2,
  mines: 1,
  noguess: true,
  flags: 1,
  status: "playing",
  rows: ["1..", "1F."],
  start: [0, 0],
  end: null,
};

it.each([
  ["f0,1", "1F./1F."],
  ["f0,1 f0,1 f1,1", "1../1.."],
  ["o0,2 o1,1", "1._/1F."],
  ["f0,2 o0,2", "1.F/1F."],
  ["c0,0", "1_./1F."],
  ["f1,1 c0,0", "1../1.."],
  ["f0,0 f7,7", "1../1F."],
])("shows the unanswered clicks %s", (clicks, rows) => {
  const pending = clicks.split(" ").flatMap((text) => parseMove(text) ?? []);
  expect(draw(view, pending).join("/")).toBe(rows);
});

it("shows the mines, the one that went off and the wrong flags after a loss", () => {
  const end = {
    mines: [
      [0, 1],
      [1, 2],
    ],
    exploded: [[0, 1]],
    wrong_flags: [[1, 1]],
    three_bv: 4,
    three_bv_done: 2,
  } satisfies View["end"];
  expect(draw({ ...view, status: "lost", end })).toEqual(["1X.", "1W*"]);
});

it("marks no cell as safe that has been opened since", () => {
  const marks = drawMarks(view.rows, [
    [
      "s",
      [
        [0, 0],
        [0, 2],
      ],
    ],
    ["#", [[1, 0]]],
  ]);
  expect(marks).toEqual(["  s", "#  "]);
});

it.each<[Intent, string, string | undefined]>([
  ["open", ".", "o1,2"],
  ["open", "3", "c1,2"],
  ["open", "F", undefined],
  ["flag", "F", "f1,2"],
  ["flag", "3", undefined],
  ["chord", ".", undefined],
  ["chord", "_", "c1,2"],
])("turns %s on %s into %s", (intent, glyph, text) => {
  const move = moveFor(intent, [1, 2], glyph);
  expect(move && formatMove(move)).toBe(text);
});
