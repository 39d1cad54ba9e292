import { expect, it } from "vitest";
import type { Happening } from "@/gen/games/script";
import { FLIGHT_MS, flightsOf } from "./flights";

const moved = (card: string | null, from: string, to: string): Happening => ({
  type: "moved",
  card,
  from,
  to,
});

it("lets a trick lie for a moment before it is gathered", () => {
  const happenings = [
    moved("kelp", "hand.2", "trick.2"),
    moved("crab", "trick.1", "won"),
    moved("kelp", "trick.2", "won"),
  ];
  const [, first, last] = flightsOf({ happenings }, 2);
  expect([first?.waitsFrom, last?.waitsFrom]).toEqual([0, FLIGHT_MS]);
  expect(first?.start).toBeGreaterThan(2 * FLIGHT_MS);
});

it("shows a few of a great many cards", () => {
  const happenings = Array.from({ length: 4000 }, () => moved(null, "deck", "hand.1"));
  expect(flightsOf({ happenings }, 2)).toHaveLength(4);
});
