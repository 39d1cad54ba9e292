import fc from "fast-check";
import { expect, it } from "vitest";
import { type Click, type Heap, readMove, step } from "./clicks";
import { COLOURS } from "./shapes";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

const HEAPS = [...upTo(9), null].flatMap((workshop) =>
  COLOURS.map((colour): Click => ({ heap: { workshop, colour } })),
);
const ROWS = [...upTo(5), null].map((row): Click => ({ row }));

/** As the server lists them: each colour goes from every source that has it to the same rows. */
const moveLists = fc
  .tuple(
    ...COLOURS.map((colour) =>
      fc
        .tuple(fc.subarray([..."123456789c"]), fc.subarray([..."12345"]))
        .map(([sources, rows]) =>
          sources.flatMap((source) => [...rows, "f"].map((row) => source + colour + row)),
        ),
    ),
  )
  .map((lists) => lists.flat());

const clicks = fc.array(fc.oneof(fc.constantFrom(...HEAPS), fc.constantFrom(...ROWS)), {
  size: "medium",
});

function play(sequence: Click[], legal: string[], from?: Heap) {
  let held = from;
  const moves: string[] = [];
  for (const click of sequence) {
    const result = step(held, click, legal) ?? { held };
    held = result.held;
    if (result.move) moves.push(result.move);
  }
  return { held, moves };
}

it("builds no illegal move, even if the list changes while tiles are held", () => {
  fc.assert(
    fc.property(moveLists, clicks, moveLists, clicks, (earlier, first, legal, second) => {
      const { moves } = play(second, legal, play(first, earlier).held);
      expect(legal).toEqual(expect.arrayContaining(moves));
    }),
  );
});

it("lets every legal move be made, by exactly one pair of clicks", () => {
  fc.assert(
    fc.property(moveLists, (legal) => {
      const made = HEAPS.flatMap((heap) => ROWS.flatMap((row) => play([heap, row], legal).moves));
      expect(made.sort()).toEqual([...legal].sort());
    }),
  );
});

it("spells moves as the server does, and lets a player change their mind", () => {
  const legal = ["3R2", "3Rf", "cBf"];
  const red: Click = { heap: { workshop: 2, colour: "R" } };
  const blue: Click = { heap: { workshop: null, colour: "B" } };
  expect(play([blue, red, { row: 1 }], legal).moves).toEqual(["3R2"]);
  expect(play([red, blue, { row: 1 }, { row: null }], legal).moves).toEqual(["cBf"]);
  expect(play([red, red, { row: 1 }], legal)).toEqual({ held: undefined, moves: [] });
});

it.each(["3R2", "cBf"])("points out the clicks that make %s", (move) => {
  const { heap, row = null } = readMove(move) ?? {};
  expect(step(heap, { row }, [move])?.move).toBe(move);
});
