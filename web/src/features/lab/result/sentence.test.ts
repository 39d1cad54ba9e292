import { expect, it } from "vitest";
import { LOCALES, type Locale } from "@/i18n/messages";
import { createText } from "@/i18n/useText";
import { messages } from "./findings.messages";
import { type Sides, sentence } from "./sentence";
import type { Finding, Interval } from "./shapes";
import { terms } from "./terms.messages";
import { createWords } from "./words";

function say(fact: Finding, lang: Locale = "en", sides: Sides = "rules") {
  const words = createWords(createText(terms, lang));
  return sentence(fact, { t: createText(messages, lang), words, sides }).replace(/\s/g, " ");
}

const uneven = { mean_score: 0.615, interval: [0.546, 0.68] as Interval, fair_share: 0.5 };
const item = { noun: "card", id: "77", rate: 0.004, group_rate: 0.05 };
const change = { value: 0.4, base_value: 0.5, delta: -0.1, significant: true };
const taken = { ...change, ...item, interval: [-0.12, -0.08] as Interval };

const SAMPLES: { [Kind in Finding["kind"]]: Extract<Finding, { kind: Kind }> } = {
  cut_off: { kind: "cut_off", matches: 3, games: 200 },
  repetitive: { kind: "repetitive", bots: ["greedy", "random"], distinct: 2, games: 200 },
  seat: { kind: "seat", seat: 1, ...uneven },
  seats_even: { kind: "seats_even", within: 0.074 },
  team: { kind: "team", win_rate: 0.615, interval: uneven.interval },
  role: { kind: "role", name: "hare", ...uneven },
  roles_even: { kind: "roles_even", within: 0.074 },
  bot: { kind: "bot", name: "random", ...uneven, fair_share: 0.7 },
  bots_even: { kind: "bots_even", within: 0.074 },
  length: { kind: "length", median: 57, p90: 64, draw_rate: 0 },
  items: { kind: "items", items: 100, strong: 1, weak: 0, dead: 2 },
  item: { kind: "item", verdict: "dead", ...item },
  dominant: { kind: "dominant", name: "greedy", elo: 1622.8 },
  none_dominant: { kind: "none_dominant", name: "greedy", elo: 1510 },
  cycle: { kind: "cycle", names: ["rock", "scissors", "paper"] },
  not_converged: { kind: "not_converged" },
  same_rules: { kind: "same_rules" },
  differences: { kind: "differences", rows: 7, significant: 2 },
  difference: { kind: "difference", difference: { measure: "item_taken", ...taken } },
  too_few: { kind: "too_few", matches: 2, needed: 30 },
  stand_ins: { kind: "stand_ins", matches: 5 },
  left_out: { kind: "left_out", cause: "with_bots", matches: 2 },
  stopped: { kind: "stopped", games: 400, most: 2000, is_sure: true },
};

const VALUED: Finding = {
  ...SAMPLES.item,
  verdict: "strong",
  name: "white card 77",
  card_text: "cost U2G2, points 3",
  chosen_rate: 0.9,
  value: 0.25,
  value_interval: [0.2, 0.3],
  median: 0.1,
};
const OTHERS: Finding[] = [
  VALUED,
  { ...VALUED, verdict: "dead" },
  { ...SAMPLES.item, verdict: "weak" },
  { ...SAMPLES.items, unknown: 7 },
  { ...SAMPLES.team, bots: ["greedy", "random"] },
  { ...SAMPLES.stopped, is_sure: false },
];

it.each(LOCALES)("fills every placeholder in %s", (lang) => {
  for (const fact of [...Object.values(SAMPLES), ...OTHERS]) {
    expect(say(fact, lang)).toMatch(/^[^{}]+\.$/);
    expect(say(fact, lang)).not.toMatch(/undefined|NaN|\.\./);
  }
});

it("counts seats from 1, and writes numbers as the language does", () => {
  expect(say(SAMPLES.seat)).toBe(
    "Seat 2 is ahead: it scores 61.5% (54.6% to 68.0%) where 50.0% would be fair.",
  );
  expect(say(SAMPLES.seat, "de")).toBe(
    "Platz 2 liegt vorn und holt 61,5 % (54,6 % bis 68,0 %); fair wären 50,0 %.",
  );
  expect(say(SAMPLES.bot)).toContain("The bot random is behind");
});

it("says what is subtracted from what, in the figure's own unit", () => {
  expect(say(SAMPLES.difference)).toBe(
    "Card 77, taken: 40.0% under the variant minus 50.0% under the base is −10.0 pp (−12.0 to −8.0).",
  );
  const longer = { ...change, value: 30, base_value: 28, delta: 2, interval: [1, 3] as Interval };
  expect(
    say({ kind: "difference", difference: { measure: "length", ...longer } }, "en", "people"),
  ).toBe("Mean length: 30.0 among people minus 28.0 among bots is +2.0 moves (+1.0 to +3.0).");
});

it("translates the nouns that it knows, and keeps any other", () => {
  expect(say(SAMPLES.item, "pl")).toMatch(/^Karta 77 /);
  expect(say({ ...SAMPLES.item, noun: "meeple" }, "pl")).toMatch(/^meeple 77 /);
});

it("names the bots that a verdict rests on, and none for people", () => {
  expect(say({ ...SAMPLES.seat, bots: ["greedy"] })).toMatch(/fair\. That is when greedy plays;/);
  expect(say({ ...SAMPLES.roles_even, bots: ["easy", "hard"] })).toContain("easy and hard play;");
  expect(say({ ...SAMPLES.seat, bots: [] })).toMatch(/would be fair\.$/);
});

it("shows an item by its name and text, with its value", () => {
  expect(say(VALUED)).toBe(
    "White card 77 (cost U2G2, points 3) is strong: it is worth +25.0 pp of win rate (+20.0 to +30.0), where the median of its group is +10.0 pp.",
  );
  expect(say({ ...VALUED, name: "card 77", card_text: "" }, "de")).toMatch(/^Karte 77 ist stark/);
  const difference = { ...taken, measure: "item_value", item: "pie (2 points)" } as const;
  expect(say({ kind: "difference", difference })).toMatch(/^Pie \(2 points\), value: \+40.0 pp /);
});

it("warns of correlation only where items were judged by their owners' wins", () => {
  expect(say(SAMPLES.items)).toContain("That is correlation");
  expect(say({ ...SAMPLES.item, verdict: "weak" })).toContain("looks weak: its owner wins");
  expect(say({ ...SAMPLES.items, unknown: 7 })).toBe(
    "Of 100 tracked items: 1 strong, 0 weak, 2 dead, 90 fine and 7 unknown.",
  );
});
