import * as v from "valibot";
import { GEMS } from "./gems";

const gem = v.picklist(GEMS);
const gems = v.record(gem, v.number());
const numbers = v.array(v.number());
const numberOrNull = v.nullable(v.number());

const player = v.object({
  points: v.number(),
  tokens: gems,
  discounts: gems,
  cards: numbers,
  reserved: v.array(v.object({ level: v.number(), card: numberOrNull })),
  patrons: numbers,
});

const view = v.object({
  phase: v.picklist(["act", "return", "patron", "over"]),
  last_round: v.boolean(),
  bank: gems,
  market: v.array(v.array(numberOrNull)),
  decks: numbers,
  patrons: numbers,
  players: v.array(player),
  affordable: v.array(v.object({ card: v.number(), payment: gems })),
  winners: numbers,
});

const anyMove = { seat: v.number(), patron: numberOrNull, starts_last_round: v.boolean() };
const cardMove = { ...anyMove, level: v.number(), column: numberOrNull, tokens: gems };

const event = v.variant("kind", [
  v.object({ ...anyMove, kind: v.picklist(["take", "return"]), tokens: gems }),
  v.object({ ...cardMove, kind: v.literal("reserve"), card: numberOrNull }),
  v.object({ ...cardMove, kind: v.literal("buy"), card: v.number() }),
  v.object({ ...anyMove, kind: v.picklist(["patron", "pass"]) }),
]);

const card = v.object({ level: v.number(), colour: gem, points: v.number(), cost: gems });
const patron = v.object({ needs: gems, points: v.number() });

const sheet = v.object({
  win: v.number(),
  token_limit: v.number(),
  reserve_limit: v.number(),
  cards: v.array(card),
  patrons: v.array(patron),
});

export const shapes = { view, event, sheet };

export type View = v.InferOutput<typeof view>;
export type Player = v.InferOutput<typeof player>;
export type Event = v.InferOutput<typeof event>;
export type Sheet = v.InferOutput<typeof sheet>;
export type Card = v.InferOutput<typeof card>;
export type Patron = v.InferOutput<typeof patron>;
