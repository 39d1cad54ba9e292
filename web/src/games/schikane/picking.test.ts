import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { faceOf, JOKER, withCopies } from "./cards";
import { applyClick, canPlay, roleOf, type Step, type Target } from "./picking";

// Few faces and low piles, so that twins and cards that fit are common. `Jd` and `j` look alike.
const card = fc.constantFrom("Ac", "Ad", "2h", "2s", "3d", "10d", "Jd", "Js", JOKER);
const top = fc.option(card, { nil: undefined });

/** Everything on the screen that can be pressed, and the moves that the server would list. */
const turn = fc
  .record({
    hand: fc.array(card, { maxLength: 10 }),
    stock: card,
    jokers: fc.option(fc.constant(JOKER), { nil: undefined }),
    discards: fc.array(top, { minLength: 1, maxLength: 6 }),
    heights: fc.array(fc.constantFrom(0, 1, 2, 9, 10), { minLength: 1, maxLength: 8 }),
  })
  .map(({ hand, stock, jokers, discards, heights }) => {
    const faces = [...new Set(hand)];
    const discardPiles = discards.map((_, pile) => `d${pile + 1}`);
    const buildPiles = heights.map((_, pile) => `b${pile + 1}`);
    const sources = [
      ["s", stock],
      ["j", jokers],
      ...discardPiles.map((place, pile) => [place, discards[pile]]),
      ...faces.map((face) => [face, face]),
    ];
    const fits = (face: string, height = 0) =>
      face === JOKER ? height > 0 : faceOf(face).rank === height + 1;
    const legal = [
      ...sources.flatMap(([from, face]) =>
        buildPiles.filter((_, n) => face && fits(face, heights[n])).map((to) => `${from}-${to}`),
      ),
      ...faces.flatMap((face) => discardPiles.map((to) => `${face}-${to}`)),
      ...(stock === JOKER ? ["s-j"] : []),
      ...(hand.length === 0 ? ["pass"] : []),
    ];
    const targets: Target[] = [
      ...["s", "j", "pass", ...discardPiles, ...buildPiles].map((place) => ({ place })),
      ...withCopies(hand).map(({ card, copy }) => ({ place: card, copy })),
    ];
    return { legal, targets };
  });

const seeded = { seed: 1, numRuns: 300 };

describe("pressing", () => {
  it("never builds an illegal move, even as the legal moves change under a held card", () => {
    const presses = fc.array(fc.nat(), { minLength: 20, maxLength: 60 });
    const check = fc.property(fc.array(fc.tuple(turn, presses), { minLength: 1 }), (turns) => {
      let step: Step = {};
      for (const [{ legal, targets }, picks] of turns) {
        for (const target of picks.flatMap((pick) => targets[pick % targets.length] ?? [])) {
          step = applyClick(legal, step.held, target);
          if (step.move !== undefined) expect(legal).toContain(step.move);
        }
      }
    });
    fc.assert(check, seeded);
  });

  it("reaches every legal move in two presses, by targets that are shown as live", () => {
    const check = fc.property(turn, ({ legal, targets }) => {
      const made = targets.flatMap((first) => {
        const { held, move } = applyClick(legal, undefined, first);
        if (roleOf(legal, undefined, first) !== "offers") return move ?? [];
        const takers = targets.filter((second) => roleOf(legal, held, second) === "takes");
        return takers.map((second) => applyClick(legal, held, second).move);
      });
      expect(new Set(made)).toEqual(new Set(legal));
    });
    fc.assert(check, seeded);
  });

  const legal = ["s-b1", "7h-b2", "7h-d1", "9c-d1"];

  it("puts a card down again, or swaps it for its twin", () => {
    const held = { place: "7h", copy: 0 };
    expect(applyClick(legal, held, held)).toEqual({});
    expect(applyClick(legal, held, { place: "b1" })).toEqual({});
    expect(applyClick(legal, held, { place: "7h", copy: 1 })).toEqual({
      held: { ...held, copy: 1 },
    });
  });

  it("tells a card that can be played from one that can only be discarded", () => {
    const playable = ["s", "7h", "9c", "d1"].filter((place) => canPlay(legal, place));
    expect(playable).toEqual(["s", "7h"]);
  });
});
