import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255));
const size = v.pipe(count, v.minValue(2), v.maxValue(16));
const pile = v.object({ owner: v.nullable(v.picklist([0, 1])), stones: count });

export const shapes = {
  view: v.pipe(
    v.object({ size, cells: v.array(pile) }),
    v.check((view) => view.cells.length === view.size ** 2, "the board is not square"),
  ),
  event: v.object({
    cell: count,
    placed: v.array(pile),
    waves: v.array(v.object({ bursts: v.array(count), cells: v.array(pile) })),
  }),
  sheet: v.object({ size, capacities: v.array(count) }),
};

export type Pile = v.InferOutput<typeof pile>;
export type View = v.InferOutput<typeof shapes.view>;
export type Avalanche = v.InferOutput<typeof shapes.event>;
export type Sheet = v.InferOutput<typeof shapes.sheet>;
