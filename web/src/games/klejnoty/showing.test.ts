import { describe, expect, it } from "vitest";
import type { Event, Sheet, View } from "@/gen/games/klejnoty";
import type { Locale } from "@/i18n/messages";
import { createText } from "@/i18n/useText";
import { duration, FLIGHT_MS, flightsOf } from "./flights";
import { watch } from "./lastTurns";
import { messages } from "./messages";
import { describeMove, explainEnd } from "./words";

const sheet: Sheet = {
  win: 13,
  token_limit: 10,
  reserve_limit: 3,
  bank: {},
  cards: [{ level: 2, colour: "U", points: 2, cost: { R: 5 } }],
  patrons: [{ needs: { W: 4, U: 4 }, points: 5 }],
};

const plain = { seat: 1, patron: null, starts_last_round: false };
const take: Event = { ...plain, kind: "take", tokens: { K: 1, W: 1, G: 1 } };
const giveBack: Event = { ...plain, kind: "return", tokens: { Y: 1 } };
const blind: Event = { ...plain, kind: "reserve", level: 3, column: null, card: null, tokens: {} };
const buy: Event = { ...plain, kind: "buy", level: 2, column: 3, card: 0, tokens: { R: 2, Y: 1 } };

describe("the log", () => {
  it.each<[Locale, Event, string]>([
    ["en", take, "Ola takes 1 diamond, 1 emerald and 1 onyx."],
    ["en", blind, "Ola reserves the top card of deck 3."],
    ["en", buy, "Ola buys a sapphire card (level 2, 2 points) for 2 rubies and 1 gold."],
    ["en", { ...buy, tokens: {} }, "Ola gets a sapphire card (level 2, 2 points) for free."],
    [
      "en",
      { ...plain, kind: "patron", patron: 0, starts_last_round: true },
      "Ola wins a patron worth 5 points. This is the last round.",
    ],
    ["de", giveBack, "Ola gibt 1 Gold zurück."],
    [
      "de",
      { ...blind, tokens: { Y: 1 } },
      "Ola reserviert die oberste Karte von Stapel 3 und erhält 1 Gold.",
    ],
    ["pl", buy, "Ola kupuje kartę z szafirem (poziom 2, 2 punkty) za 2 rubiny i 1 złoty żeton."],
  ])("tells a move in %s: %#", (lang, event, sentence) => {
    const played = { event, name: "Ola", sheet, move: "" };
    expect(describeMove(played, createText(messages, lang))).toBe(sentence);
  });
});

it.each([
  [[13, 9], [0], true, /reached 13 points.*most points/i],
  [[14, 14], [1], true, /fewer cards/],
  [[14, 14], [0, 1], true, /it is a tie/],
  [[3, 5], [1], false, /passed.*most points/i],
])("explains the end at %j", (points, winners, last_round, words) => {
  const view = { players: points.map((points) => ({ points })), winners, last_round } as View;
  expect(explainEnd(view, sheet, createText(messages, "en"))).toMatch(words);
});

it("flies a bought card to its buyer, the price to the bank, and then the patron", () => {
  const event = { ...buy, patron: 0 };
  const flights = flightsOf(event);
  expect(flights.map(({ from, to }) => `${from} > ${to}`)).toEqual([
    "place-2-3 > points-1",
    "holding-1-R > bank-R",
    "holding-1-R > bank-R",
    "holding-1-Y > bank-Y",
    "patrons > points-1",
  ]);
  expect(flights.at(-1)?.delay).toBeGreaterThan(FLIGHT_MS);
  expect(duration(event)).toBeGreaterThan(2 * FLIGHT_MS);
});

it("remembers each seat's whole last turn, until a jump", () => {
  const rival = { ...take, seat: 0 };
  const play = (events: Event[]) =>
    events.reduce((seen, event, made) => watch(seen, made + 1, event), watch(undefined, 0));
  expect(play([take, giveBack, rival]).bySeat).toEqual({ 0: [rival], 1: [take, giveBack] });
  expect(play([take, rival, buy]).bySeat).toEqual({ 0: [rival], 1: [buy] });
  expect(watch(play([rival, take]), 9, buy).bySeat).toEqual({ 1: [buy] });
});
