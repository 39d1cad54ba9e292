import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const card = v.pipe(v.string(), v.regex(/^(Jo|([2-9AJQK]|10)[cdhs])$/));
const pile = v.array(card);

const seat = v.object({
  hand: v.nullable(pile),
  hand_size: count,
  stock: count,
  stock_top: v.nullable(card),
  discards: v.array(pile),
  jokers: count,
});

const view = v.object({
  draw: count,
  builds: v.array(pile),
  seats: v.array(seat),
  ending: v.nullable(v.object({ stalemate: v.boolean(), winners: v.array(count) })),
});

const everyEvent = { seat: count, drawn: v.nullable(v.object({ seat: count, count })) };

const event = v.variant("kind", [
  v.object({
    ...everyEvent,
    kind: v.literal("build"),
    card,
    from: v.picklist(["hand", "stock", "discard", "jokers"]),
    from_pile: v.optional(count),
    pile: count,
    value: count,
    finished: v.boolean(),
  }),
  v.object({ ...everyEvent, kind: v.literal("discard"), card, pile: count }),
  v.object({ ...everyEvent, kind: v.literal("set_aside") }),
  v.object({ ...everyEvent, kind: v.literal("pass") }),
]);

const sheet = v.object({
  stock: count,
  hand: count,
  jokers: count,
  discards: count,
  piles: count,
  stalemate: v.picklist(["stock", "draw"]),
});

export const shapes = { view, event, sheet };

export type SeatView = v.InferOutput<typeof seat>;
export type View = v.InferOutput<typeof view>;
export type Event = v.InferOutput<typeof event>;
export type Sheet = v.InferOutput<typeof sheet>;
