import fc from "fast-check";
import { expect, it } from "vitest";
import { design } from "../testGame";
import {
  blank,
  confirm,
  type Draft,
  mayConfirm,
  type Outcome,
  optionsOf,
  picksOf,
  take,
  takeBack,
} from "./draft";
import { type Move, readMove } from "./notation";

const read = (...texts: string[]) => texts.map((text) => readMove(design, text));

function asDraft(outcome: Outcome | undefined): Draft {
  if (typeof outcome !== "object") throw new Error(`expected a draft, and not ${outcome}`);
  return outcome;
}

function pick(moves: Move[], draft: Draft | undefined, ...tokens: string[]): Outcome | undefined {
  return tokens.reduce<Outcome | undefined>((sofar, token) => {
    const open = sofar === undefined ? undefined : asDraft(sofar);
    const option = optionsOf(moves, open).find((it) => it.token === token);
    return option && take(moves, open, option);
  }, draft);
}

const tokensAfter = (moves: Move[], outcome: Outcome | undefined) =>
  optionsOf(moves, asDraft(outcome)).map(({ token }) => token);

it("narrows the moves step by step, and takes a step that leaves no choice", () => {
  const moves = read("give:kelp:seat1", "give:kelp:seat2", "give:crab:seat2");
  expect(tokensAfter(moves, pick(moves, undefined, "kelp"))).toEqual(["seat1", "seat2"]);
  expect(pick(moves, undefined, "kelp", "seat1")).toBe("give:kelp:seat1");
  expect(pick(moves, undefined, "crab")).toBe("give:crab:seat2");
});

it("collects many picks in any order, copies too, until they are confirmed", () => {
  const moves = read("sell:pearl+kelp:1", "sell:kelp+kelp:-2", "sell:pearl+crab:1");
  const one = asDraft(pick(moves, undefined, "kelp"));
  expect(tokensAfter(moves, one)).toEqual(["pearl", "kelp"]);
  expect(mayConfirm(moves, one)).toBe(false);
  expect(confirm(moves, asDraft(pick(moves, one, "pearl")))).toBe("sell:pearl+kelp:1");
  expect(confirm(moves, asDraft(pick(moves, one, "kelp")))).toBe("sell:kelp+kelp:-2");
});

it("takes a pick back with the steps after it", () => {
  const moves = read("sell:pearl+kelp:1", "sell:pearl+kelp:2");
  const draft = asDraft(confirm(moves, asDraft(pick(moves, undefined, "kelp", "pearl"))));
  const backs = picksOf(draft).map((it) => asDraft(takeBack(draft, it)));
  expect(backs.map((back) => tokensAfter(moves, back))).toEqual([["kelp"], ["pearl"]]);
  expect(backs.flatMap((back) => back.picks.map((it) => takeBack(back, it)))).toEqual([
    undefined,
    undefined,
  ]);
});

it("offers a move that the sheet doesn't describe as a button", () => {
  expect(readMove(design, "fly:away").action).toEqual({
    id: "fly:away",
    label: "fly:away",
    steps: [],
  });
});

it("reaches every legal move, and no other", () => {
  const cards = ["pearl", "kelp", "crab"];
  const card = fc.constantFrom(...cards);
  const move = fc.oneof(
    card.map((id) => `play:${id}`),
    fc.tuple(card, fc.constantFrom(1, 2)).map(([id, seat]) => `give:${id}:seat${seat}`),
    fc
      .tuple(fc.array(card, { maxLength: 3 }), fc.integer({ min: -1, max: 1 }))
      .map(([ids, price]) => `sell:${ids.sort().join("+")}:${price}`),
  );
  fc.assert(
    fc.property(fc.uniqueArray(move), (texts) => {
      const moves = read(...texts);
      const reach = (outcome: Outcome): string[] =>
        typeof outcome === "string"
          ? [outcome]
          : [
              ...optionsOf(moves, outcome).map((option) => take(moves, outcome, option)),
              ...(mayConfirm(moves, outcome) ? [confirm(moves, outcome)] : []),
            ].flatMap(reach);
      expect(new Set(moves.flatMap(({ action }) => reach(blank(action))))).toEqual(new Set(texts));
    }),
  );
});
