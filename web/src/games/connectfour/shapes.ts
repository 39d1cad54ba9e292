import * as v from "valibot";

export const COLUMNS = 7;
export const ROWS = 6;

const below = (limit: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

export const shapes = {
  view: v.object({
    rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.XO]{7}$/))), v.length(ROWS)),
    winning: v.array(v.tuple([below(ROWS), below(COLUMNS)])),
  }),
  event: v.object({ row: below(ROWS), column: below(COLUMNS) }),
  sheet: v.unknown(),
};

export type View = v.InferOutput<typeof shapes.view>;
export type Landing = v.InferOutput<typeof shapes.event>;
