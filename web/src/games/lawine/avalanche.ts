import type { Avalanche, Pile } from "@/gen/games/lawine";

const PLACE_MS = 280;
const SLOWEST_WAVE_MS = 440;
const FASTEST_WAVE_MS = 110;
/** A long avalanche speeds up to fit into about this time. */
const BUDGET_MS = 4400;

/** One picture of an avalanche. */
export interface Step {
  cells: readonly Pile[];
  /** The stones in the air, by the cells that they leave and reach. */
  flights: { from: number; to: number }[];
  ms: number;
}

export function cellName(index: number, size: number): string {
  return `${String.fromCharCode(97 + (index % size))}${Math.floor(index / size) + 1}`;
}

function neighbours(index: number, size: number): number[] {
  const column = index % size;
  const beside = [column > 0 ? index - 1 : -1, column < size - 1 ? index + 1 : -1];
  return [...beside, index - size, index + size].filter((cell) => cell >= 0 && cell < size ** 2);
}

function waveMs({ waves }: Avalanche): number {
  return Math.max(FASTEST_WAVE_MS, Math.min(SLOWEST_WAVE_MS, BUDGET_MS / waves.length));
}

export function duration(avalanche: Avalanche): number {
  return PLACE_MS + avalanche.waves.length * waveMs(avalanche);
}

/** The stone being placed, then each wave in mid-air. The view itself comes after them. */
export function stepsOf(avalanche: Avalanche, size: number): Step[] {
  const waves = avalanche.waves.map(({ bursts }, number) => {
    const before = avalanche.waves[number - 1]?.cells ?? avalanche.placed;
    const flights = bursts.flatMap((from) => neighbours(from, size).map((to) => ({ from, to })));
    const cells = before.map((pile, index) => ({
      ...pile,
      stones: pile.stones - flights.filter(({ from }) => from === index).length,
    }));
    return { cells, flights, ms: waveMs(avalanche) };
  });
  return [{ cells: avalanche.placed, flights: [], ms: PLACE_MS }, ...waves];
}
