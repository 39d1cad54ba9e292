import { expect, it } from "vitest";
import { advance, begin, checkSteps, type Input, isWatching } from "./lesson";
import { movesOf, type Script } from "./script";

const spots = ["board"] as const;
const steps: Script["steps"] = [
  { text: "aim", spots },
  { text: "open", spots, play: "a" },
  { text: "rival", spots, watch: ["b", "c"] },
  { text: "later", spots, skip: ["d", "e", "f"], play: "g" },
  { text: "won", spots },
];

function toInput(word: string): Input {
  const isMove = word !== "next" && word !== "back" && word !== "tick";
  return isMove ? { kind: "move", move: word } : { kind: word };
}

const after = (inputs: string) =>
  inputs.split(" ").reduce((now, word) => advance(steps, now, toInput(word)), begin(steps));

it("lists the match's moves in order", () => {
  expect(movesOf(steps).join("")).toBe("abcdefg");
});

it.each([
  ["goes on from a step that only tells", "next", "open", 0, false],
  ["waits for the learner's move", "next next tick", "open", 0, false],
  ["takes no other move", "next g", "open", 0, false],
  ["takes no move before it is asked for", "a", "aim", 0, false],
  ["goes on with the move", "next a", "rival", 1, true],
  ["shows watched moves one by one", "next a tick", "rival", 2, true],
  ["stops after the last of them", "next a tick tick tick", "rival", 3, true],
  ["jumps over skipped moves", "next a tick tick next", "later", 6, false],
  ["lets the learner cut watching short", "next a next", "later", 6, false],
  ["takes a move back", "next a back", "open", 0, false],
  ["goes back to the start of watched moves", "next a next back", "rival", 1, false],
  ["has nothing before the first step", "back", "aim", 0, false],
  ["has nothing after the last", "next a next g next", "won", 7, true],
])("%s", (_, inputs, text, position, moved) => {
  expect(after(inputs)).toMatchObject({ step: { text }, position, moved });
});

it("watches only while moves are left", () => {
  const stages = ["next", "next a", "next a tick", "next a tick tick"];
  expect(stages.map((stage) => isWatching(steps, after(stage)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

it("refuses a script that would leave the learner stuck", () => {
  const legal = [["a", "z"], [], [], [], [], [], ["g"], []];
  expect(() => checkSteps(steps, legal)).not.toThrow();
  expect(() => checkSteps(steps, legal.slice(0, 6))).toThrow("step 4 asks for g, which");
  expect(() => checkSteps([{ text: "open", spots, play: "a" }], legal)).toThrow("no step follows");
});
