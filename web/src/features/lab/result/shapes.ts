/**
 * The lab's JSON, as far as the pages read it. Rates run from 0 to 1, and seats count from 0.
 * Reports are stored as they were written, so whatever version 0.1.0 lacked is optional.
 */

import * as v from "valibot";

const number = v.number();
const text = v.string();
const flag = v.boolean();
const interval = v.tuple([number, number]);
const verdict = v.picklist(["strong", "weak", "dead", "fine", "unknown"]);
const test = v.nullable(v.object({ variant: text, seed: v.optional(text), command: text }));
const maybe = v.nullish(number);
const appraisal = { chosen_rate: maybe, value: maybe, value_interval: v.nullish(interval) };

const change = { value: number, base_value: number, delta: number, interval, significant: flag };
const difference = v.variant("measure", [
  v.object({ measure: v.literal("seat"), seat: number, ...change }),
  v.object({ measure: v.literal("bot"), name: text, ...change }),
  v.object({ measure: v.literal("role"), name: text, ...change }),
  v.object({ measure: v.picklist(["team", "draws", "cut_off", "length"]), ...change }),
  v.object({
    measure: v.picklist(["item_taken", "item_wins", "item_value"]),
    noun: text,
    id: text,
    item: v.optional(text),
    ...change,
  }),
]);

const ofKind = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, rest: Entries) =>
  v.object({ kind: v.literal(kind), ...rest });

const uneven = { mean_score: number, interval, fair_share: number };
const playedBy = { bots: v.optional(v.array(text)) };
const cause = v.picklist([
  "stand_ins",
  "with_bots",
  "abandoned",
  "played_on",
  "from_position",
  "with_takebacks",
  "other_version",
  "unreadable",
  "too_old",
]);
const finding = v.variant("kind", [
  ofKind("cut_off", { matches: number, games: number }),
  ofKind("repetitive", { bots: v.array(text), distinct: number, games: number }),
  ofKind("seat", { seat: number, ...uneven, ...playedBy }),
  ofKind("seats_even", { within: number, ...playedBy }),
  ofKind("team", { win_rate: number, interval, ...playedBy }),
  ofKind("role", { name: text, ...uneven, ...playedBy }),
  ofKind("roles_even", { within: number, ...playedBy }),
  ofKind("bot", { name: text, ...uneven }),
  ofKind("bots_even", { within: number }),
  ofKind("length", { median: number, p90: number, draw_rate: number }),
  ofKind("items", {
    items: number,
    strong: number,
    weak: number,
    dead: number,
    unknown: v.optional(number),
  }),
  ofKind("item", {
    verdict,
    noun: text,
    id: text,
    name: v.optional(text),
    card_text: v.optional(text),
    rate: number,
    group_rate: number,
    ...appraisal,
    median: maybe,
  }),
  ofKind("dominant", { name: text, elo: number }),
  ofKind("none_dominant", { name: text, elo: number }),
  ofKind("cycle", { names: v.tuple([text, text, text]) }),
  ofKind("not_converged", {}),
  ofKind("same_rules", {}),
  ofKind("differences", { rows: number, significant: number }),
  ofKind("difference", { difference }),
  ofKind("too_few", { matches: number, needed: number }),
  ofKind("stand_ins", { matches: number }),
  ofKind("left_out", { cause, matches: number }),
  ofKind("stopped", { games: number, most: number, is_sure: flag }),
]);

/** An audit's finding. Its `text` is the whole of it in the lab's own English. */
const problem = v.object({
  kind: text,
  subject: text,
  id: v.optional(text),
  direction: v.optional(v.picklist(["strong", "weak"])),
  players: number,
  player_counts: v.array(number),
  confirmed: flag,
  value: number,
  interval,
  reference: number,
  text,
  command: v.optional(text),
});
export const problemsShape = v.array(problem);

const standing = v.object({
  name: text,
  wins: number,
  win_rate: number,
  interval,
  mean_score: number,
  score_interval: interval,
  significant: flag,
});

const role = v.object({
  name: text,
  matches: number,
  mean_score: number,
  score_interval: interval,
  fair_share: number,
  significant: flag,
});

const distribution = v.object({
  mean: number,
  median: number,
  p90: number,
  min: number,
  max: number,
  histogram: v.array(v.object({ from: number, to: number, count: number })),
});

const rates = { noun: text, taken_rate: number, win_rate: v.nullable(number) };
const group = v.object({
  name: text,
  ...rates,
  basis: v.nullish(v.picklist(["choice", "deal"])),
  median: maybe,
  margin: v.optional(number),
});
const item = v.object({
  id: text,
  name: v.optional(text),
  text: v.optional(text),
  copies: v.optional(number),
  group: text,
  ...rates,
  interval,
  ...appraisal,
  verdict,
  matches_needed: maybe,
  test,
});

const summary = v.object({
  finished: number,
  draws: number,
  fair_share: number,
  bots: v.array(standing),
  seats: v.array(standing),
  team: v.optional(v.object({ wins: number, win_rate: number, interval })),
  roles: v.optional(v.array(role), []),
  length: v.nullable(distribution),
  points: v.nullable(
    v.object({
      all: distribution,
      winner: v.nullable(distribution),
      margin: v.nullable(distribution),
    }),
  ),
  groups: v.array(group),
  items: v.array(item),
});

const league = v.object({
  ratings: v.array(v.object({ name: text, elo: number, interval })),
  matrix: v.array(v.array(v.nullable(number))),
  pairs: v.array(
    v.object({
      a: text,
      b: text,
      finished: number,
      draws: number,
      score: number,
      interval,
      significant: flag,
    }),
  ),
});

const comparison = v.object({
  base: text,
  finished: number,
  differences: v.array(difference),
  variant_summary: summary,
  base_summary: summary,
});

const opening = { findings: v.array(finding), variant: text, command: text };

const auditTable = v.object({
  ...summary.entries,
  players: number,
  bot: text,
  luck: v.nullable(v.object({ value: number, interval })),
});
export const auditShape = ofKind("audit", {
  ...opening,
  findings: problemsShape,
  tables: v.array(auditTable),
});

const tuning = ofKind("tune", {
  ...opening,
  findings: v.array(v.object({ text })),
  met: flag,
  winner: text,
  confirmation: comparison,
});

export const reportShape = v.variant("kind", [
  ofKind("tournament", { ...opening, ...summary.entries }),
  ofKind("league", { ...opening, ...league.entries }),
  ofKind("compare", { ...opening, ...comparison.entries }),
  tuning,
  auditShape,
]);

export const peopleShape = v.object({
  ...summary.entries,
  findings: v.array(finding),
  enough: flag,
  left_out: number,
  differences: v.array(difference),
});

export type Interval = v.InferOutput<typeof interval>;
export type Verdict = v.InferOutput<typeof verdict>;
export type Difference = v.InferOutput<typeof difference>;
export type Finding = v.InferOutput<typeof finding>;
export type Problem = v.InferOutput<typeof problem>;
export type Audit = v.InferOutput<typeof auditShape>;
export type AuditTable = v.InferOutput<typeof auditTable>;
export type Tuning = v.InferOutput<typeof tuning>;
export type Group = v.InferOutput<typeof group>;
export type Distribution = v.InferOutput<typeof distribution>;
export type Item = v.InferOutput<typeof item>;
export type Summary = v.InferOutput<typeof summary>;
export type League = v.InferOutput<typeof league>;
export type Comparison = v.InferOutput<typeof comparison>;
export type PeopleReport = v.InferOutput<typeof peopleShape>;
