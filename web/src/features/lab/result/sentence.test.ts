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
};

it.each(LOCALES)("fills every placeholder in %s", (lang) => {
  for (const fact of Object.values(SAMPLES)) {
    expect(say(fact, lang)).toMatch(/^[^{}]+\.$/);
    expect(say(fact, lang)).not.toMatch(/undefined|NaN/);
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
