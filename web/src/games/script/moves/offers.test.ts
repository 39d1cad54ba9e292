import { expect, it } from "vitest";
import type { View } from "@/gen/games/script";
import { design, holding, viewOf } from "../testGame";
import { type Draft, take } from "./draft";
import { readMove } from "./notation";
import { meaningsOf, offersOf } from "./offers";
import { Locator, spot } from "./spots";

function table(zones: View["zones"], ...texts: string[]) {
  const moves = texts.map((text) => readMove(design, text));
  const locator = new Locator(design, viewOf(zones), 0);
  return { moves, offers: (draft?: Draft) => offersOf(moves, draft, locator) };
}

const inHand = (place: number) => spot.card("hand.1", place);

it("offers each copy of a card, and asks which action is meant", () => {
  const hand = { "hand.1": holding("kelp", "crab", "kelp") };
  const offers = table(hand, "play:kelp", "give:kelp:seat2").offers();
  expect([...offers.bySpot.keys()]).toEqual([inHand(0), inHand(2)]);
  expect(meaningsOf(offers, [inHand(2)]).map(({ action }) => action.id)).toEqual(["play", "give"]);
});

it("doesn't offer a copy that has been picked", () => {
  const { moves, offers } = table({ "hand.1": holding("kelp", "kelp") }, "sell:kelp+kelp:1");
  const drafts = meaningsOf(offers(), [inHand(0)]).map((pick) => take(moves, undefined, pick));
  expect(drafts.map((draft) => [...offers(draft as Draft).bySpot.keys()])).toEqual([[inHand(1)]]);
});

it("picks a copy that carries something by its place", () => {
  const cards = [{ id: "kelp", counters: { wear: 1 } }, { id: "kelp" }];
  const offers = table({ "hand.1": { count: 2, cards } }, "play:kelp", "play:#1").offers();
  const tokens = [0, 1].map((place) => meaningsOf(offers, [inHand(place)]).map((it) => it.token));
  expect(tokens).toEqual([["#1"], ["kelp"]]);
});

it("finds unseen cards and a card without a zone, and gives a button to one that isn't drawn", () => {
  const zones = { "hand.2": { count: 2, cards: [] }, deck: holding("gull"), bag: holding("crab") };
  const { all } = table(zones, "take:?@hand.2", "take:gull", "take:crab@bag").offers();
  expect(all.map(({ spots, needsButton }) => [spots, needsButton])).toEqual([
    [[spot.card("hand.2", 0), spot.card("hand.2", 1)], false],
    [[spot.card("deck", 0)], false],
    [[spot.card("bag", 0)], true],
  ]);
});
