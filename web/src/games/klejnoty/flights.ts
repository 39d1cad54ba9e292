// What flies where when a move is shown.

import type { Event } from "@/gen/games/klejnoty";
import { type Gem, type Gems, oneByOne } from "./gems";

export type Piece =
  | { kind: "token"; gem: Gem }
  | { kind: "card"; card: number | null; level: number }
  | { kind: "patron"; patron: number };

export interface Flight {
  piece: Piece;
  /** Both are a `data-spot` on the board. */
  from: string;
  to: string;
  delay: number;
}

export const FLIGHT_MS = 750;
const TOKEN_GAP_MS = 70;
/** Time to take in the new position, and for a new card to slide in. */
const REST_MS = 450;

export const spots = {
  bank: (gem: Gem) => `bank-${gem}`,
  deck: (level: number) => `deck-${level}`,
  place: (level: number, column: number) => `place-${level}-${column}`,
  patrons: "patrons",
  holding: (seat: number, gem: Gem) => `holding-${seat}-${gem}`,
  reserve: (seat: number) => `reserve-${seat}`,
  points: (seat: number) => `points-${seat}`,
};

export function flightsOf(event: Event): Flight[] {
  const flights = actionFlights(event);
  if (event.patron === null) return flights;
  const piece = { kind: "patron", patron: event.patron } as const;
  const delay = landed(flights);
  return [...flights, { piece, from: spots.patrons, to: spots.points(event.seat), delay }];
}

export function duration(event: Event): number {
  return landed(flightsOf(event)) + (event.kind === "return" ? 0 : REST_MS);
}

function landed(flights: Flight[]): number {
  return Math.max(0, ...flights.map(({ delay }) => delay + FLIGHT_MS));
}

function actionFlights(event: Event): Flight[] {
  const { seat } = event;
  switch (event.kind) {
    case "take":
      return taken(seat, event.tokens);
    case "return":
      return paid(seat, event.tokens);
    case "reserve": {
      const card = cardFlight(event, spots.deck(event.level), spots.reserve(seat));
      return [card, ...taken(seat, event.tokens)];
    }
    case "buy": {
      const card = cardFlight(event, spots.reserve(seat), spots.points(seat));
      return [card, ...paid(seat, event.tokens)];
    }
    default:
      return [];
  }
}

function cardFlight(event: Extract<Event, { level: number }>, offMarket: string, to: string) {
  const { card, level, column } = event;
  const from = column === null ? offMarket : spots.place(level, column);
  return { piece: { kind: "card", card, level }, from, to, delay: 0 } satisfies Flight;
}

function taken(seat: number, tokens: Gems): Flight[] {
  return oneByOne(tokens).map((gem, index) => ({
    piece: { kind: "token", gem },
    from: spots.bank(gem),
    to: spots.holding(seat, gem),
    delay: index * TOKEN_GAP_MS,
  }));
}

function paid(seat: number, tokens: Gems): Flight[] {
  return taken(seat, tokens).map((flight) => ({ ...flight, from: flight.to, to: flight.from }));
}
