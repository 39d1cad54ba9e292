import type { Event } from "@/gen/games/script";
import { slug, upTo } from "../design";

export const FLIGHT_MS = 420;
const STAGGER_MS = 45;
/** A card that moves on lies still for a moment first, as the last one of a trick must. */
const REST_MS = 480;
/** More would be a blur, and would keep the players waiting. */
const MOST = { waves: 3, inWave: 12, sameWay: 4 };

export interface Flight {
  card: string | null;
  from: string;
  to: string;
  /** When it begins to lie at `from`. Absent if it is drawn only in the air. */
  waitsFrom?: number;
  start: number;
}

type Hop = Pick<Flight, "card" | "from" | "to">;

function hopsOf({ happenings }: Event, seats: number): Hop[] {
  return happenings.flatMap((happening): Hop | Hop[] => {
    if (happening.type === "moved") return happening.from === happening.to ? [] : happening;
    if (happening.type !== "passed") return [];
    const zone = (seat: number) => `${slug(happening.zones)}.${(seat % seats) + 1}`;
    const step = (happening.step % seats) + seats;
    return upTo(seats).map((seat) => ({ card: null, from: zone(seat), to: zone(seat + step) }));
  });
}

/**
 * Cards fly together, until some that have just arrived move on. Those for one zone stay together,
 * so a trick is gathered only once its last card has been seen.
 */
function wavesOf(hops: Hop[]): Hop[][] {
  const waves: Hop[][] = [];
  let reached = new Set<string>();
  for (const run of runsOf(hops)) {
    if (waves.length === 0 || run.some(({ card, from }) => card !== null && reached.has(from))) {
      waves.push([]);
      reached = new Set();
    }
    const wave = waves.at(-1) ?? [];
    for (const hop of run) {
      reached.add(hop.to);
      const alike = wave.filter(({ from, to }) => from === hop.from && to === hop.to);
      if (wave.length < MOST.inWave && alike.length < MOST.sameWay) wave.push(hop);
    }
  }
  return waves.slice(0, MOST.waves);
}

/** Splits the hops wherever the next goes to another zone. */
function runsOf(hops: Hop[]): Hop[][] {
  const runs: Hop[][] = [];
  for (const hop of hops) {
    const run = runs.at(-1);
    if (run?.[0]?.to === hop.to) run.push(hop);
    else runs.push([hop]);
  }
  return runs;
}

export function flightsOf(event: Event, seats: number): Flight[] {
  const flights: Flight[] = [];
  let begin = 0;
  for (const wave of wavesOf(hopsOf(event, seats))) {
    const earlier = [...flights];
    for (const [nth, { card, from, to }] of wave.entries()) {
      const arrival = earlier.findLast((it) => it.card === card && it.to === from);
      const waitsFrom = arrival ? arrival.start + FLIGHT_MS : 0;
      const start = begin + nth * STAGGER_MS;
      flights.push({ card, from, to, start, ...(card !== null && { waitsFrom }) });
    }
    begin += wave.length * STAGGER_MS + FLIGHT_MS + REST_MS;
  }
  return flights;
}

/** How long a move stays on the screen before the next one is shown. */
export function durationOf(event: Event): number {
  const has = (type: string) => event.happenings.some((happening) => happening.type === type);
  if (!has("acted") && !has("said")) return 0;
  const landed = Math.max(0, ...flightsOf(event, 2).map(({ start }) => start + FLIGHT_MS));
  return Math.max(landed + 150, has("said") || has("rolled") ? 1000 : 450);
}
