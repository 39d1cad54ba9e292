import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Click,
  clicksFor,
  NOTHING,
  pickedGems,
  type Selection,
  type Step,
  step,
} from "./clicks";
import { COLOURS, GEMS, type Gem } from "./gems";

const upTo = (count: number) => [...Array(count).keys()];
const LEVELS = [1, 2, 3];

function sets(colours: readonly Gem[], size: number): string[] {
  if (size === 0) return [""];
  return colours.flatMap((first, index) =>
    sets(colours.slice(index + 1), size - 1).map((rest) => first + rest),
  );
}

/** The moves that a server lists at the start of a turn, for some bank, market and reserve. */
const turn = fc
  .record({
    bank: fc.array(fc.constantFrom(0, 0, 1, 3, 4, 7), { minLength: 5, maxLength: 5 }),
    open: fc.shuffledSubarray(upTo(90), { maxLength: 12 }),
    affordable: fc.nat(4),
    reserved: fc.subarray(upTo(90), { maxLength: 3 }),
    decks: fc.subarray(LEVELS),
  })
  .map(({ bank, open, affordable, reserved, decks }) => {
    const having = (least: number) => COLOURS.filter((_, colour) => (bank[colour] ?? 0) >= least);
    const takes = sets(having(1), Math.min(3, having(1).length)).filter(Boolean);
    const reservations = [...open.map((n) => `reserve:${n}`), ...decks.map((n) => `deck:${n}`)];
    const moves = [
      ...[...reserved, ...open].slice(0, affordable).map((card) => `buy:${card}`),
      ...(reserved.length < 3 ? reservations : []),
      ...[...takes, ...having(4).map((gem) => gem + gem)].map((letters) => `take:${letters}`),
    ];
    return moves.length > 0 ? moves : ["pass"];
  });

const legalMoves = fc.oneof(
  { arbitrary: turn, weight: 6 },
  fc.subarray(GEMS.map((gem) => `return:${gem}`)),
  fc.subarray(upTo(10).map((patron) => `patron:${patron}`)),
  fc.constant<string[]>(["pass"]),
);

const GROUPS: Click[][] = [
  GEMS.map((gem) => ({ on: "bank", gem })),
  GEMS.map((gem) => ({ on: "picked", gem })),
  GEMS.map((gem) => ({ on: "own", gem })),
  upTo(90).map((card) => ({ on: "card", card })),
  LEVELS.map((level) => ({ on: "deck", level })),
  upTo(10).map((patron) => ({ on: "patron", patron })),
  (["take", "buy", "reserve", "pass"] as const).map((action) => ({ on: "action", action })),
  [{ on: "cancel" }],
];

/** Every move that some sequence of clicks completes. */
function clickableMoves(legal: string[], from: Selection): Set<string> {
  const [moves, seen] = [new Set<string>(), new Map([[JSON.stringify(from), from]])];
  for (const selection of seen.values()) {
    for (const click of GROUPS.flat()) {
      const next = step(selection, click, legal);
      if (next?.move !== undefined) moves.add(next.move);
      if (next) seen.set(JSON.stringify(next.selection), next.selection);
    }
  }
  return moves;
}

function selectionAfter(clicks: Click[], legal: string[]): Selection {
  return clicks.reduce((from, click) => step(from, click, legal)?.selection ?? from, NOTHING);
}

describe("for any list of legal moves", () => {
  const clicks = fc.array(fc.oneof(...GROUPS.map((group) => fc.constantFrom(...group))));

  it("clicks build every legal move and no other, whatever was clicked before", () => {
    const property = fc.property(legalMoves, legalMoves, clicks, (legal, earlier, before) => {
      expect(clickableMoves(legal, selectionAfter(before, earlier))).toEqual(new Set(legal));
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it("picked tokens can always be completed to a move by picking more", () => {
    const canFinish = (from: Selection, legal: string[]): boolean =>
      step(from, { on: "action", action: "take" }, legal) !== undefined ||
      GEMS.some((gem) => {
        const next = step(from, { on: "bank", gem }, legal)?.selection ?? from;
        return pickedGems(next).length > pickedGems(from).length && canFinish(next, legal);
      });
    const bankClicks = fc.array(
      fc.constantFrom(...GEMS.map((gem): Click => ({ on: "bank", gem }))),
    );
    const property = fc.property(turn, bankClicks, (legal, picks) => {
      const selection = selectionAfter(picks, legal);
      return pickedGems(selection).length === 0 || canFinish(selection, legal);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it.each([
  ["RW", "WR"],
  ["WW", "WW"],
  ["WWW", ""],
  ["UU", ""],
  ["WUW", "U"],
  ["WWU", "WW"],
  ["WURG", "WUR"],
  ["Y", ""],
])("clicking %s in the bank leaves %j picked", (letters, picked) => {
  const clicks = [...letters].map((gem): Click => ({ on: "bank", gem: gem as Gem }));
  const legal = ["take:WW", ...sets(COLOURS, 3).map((set) => `take:${set}`)];
  expect(pickedGems(selectionAfter(clicks, legal)).join("")).toBe(picked);
});

it.each(["take:WUG", "take:RR", "buy:7", "reserve:7", "deck:2", "return:Y", "patron:3", "pass"])(
  "points out the clicks that make %s",
  (move) => {
    let last: Step | undefined = { selection: NOTHING };
    for (const click of clicksFor(move)) last = last && step(last.selection, click, [move]);
    expect(last?.move).toBe(move);
  },
);
