import * as v from "valibot";

export { type Event, type RulesSheet as Sheet, shapes, type View } from "@/gen/games/mines";

const cell = v.tuple([v.number(), v.number()]);
const cells = v.array(cell);

export const RULES = ["single", "pair", "count"] as const;
const settled = v.array(v.object({ cell }));
const count = v.object({ safe: v.number(), mines: v.number() });

const hint = v.object({
  cell,
  flagged: v.boolean(),
  reason: v.variant("kind", [
    v.object({ kind: v.picklist(["opening", "region"]) }),
    v.object({ kind: v.literal("satisfied"), number: v.number() }),
    v.object({
      kind: v.literal("pair"),
      number: v.number(),
      other: v.number(),
      shared: v.number(),
    }),
    v.object({ kind: v.literal("total"), left: v.number() }),
  ]),
  numbers: cells,
  mines: cells,
});

/** By the query's name. */
export const answers = {
  follows: v.object({
    counts: v.object({ single: count, pair: count, count }),
    safe: settled,
    mines: settled,
    gave_up: v.boolean(),
  }),
  hint: v.object({ hint: v.nullable(hint), gave_up: v.boolean() }),
  chances: v.object({
    probabilities: v.nullable(v.array(v.array(v.nullable(v.number())))),
    safest: v.nullable(v.object({ cell, chance: v.number() })),
  }),
};

const share = v.object({ share: v.number(), interval: v.tuple([v.number(), v.number()]) });
const CHECKS = ["numbers", "opening", "solver", "built", "random", "repair", "seeds"] as const;

/** By the tool's name. */
export const reports = {
  measure: v.object({
    seed: v.string(),
    boards: v.number(),
    sizes: v.array(
      v.object({
        name: v.string(),
        random: share,
        built: share,
        repairs: v.object({ mean: v.number(), max: v.number() }),
      }),
    ),
  }),
  check: v.object({
    seed: v.string(),
    passed: v.boolean(),
    lines: v.array(
      v.object({
        id: v.picklist(CHECKS),
        passed: v.boolean(),
        checked: v.number(),
        found: v.number(),
      }),
    ),
  }),
};

/** Row and column, from 0. */
export type Cell = v.InferOutput<typeof cell>;
export type Hint = v.InferOutput<typeof hint>;
export type Follows = v.InferOutput<typeof answers.follows>;
export type Chances = v.InferOutput<typeof answers.chances>;
export type Measurement = v.InferOutput<typeof reports.measure>;
export type Check = v.InferOutput<typeof reports.check>;
