export interface Axis {
  /** Round values, from one end to the other. */
  ticks: number[];
  /** Where a value lies, from 0 at the first tick to 1 at the last. */
  place(value: number): number;
}

/** More labels than this would touch on a phone. */
const MOST_STEPS = 5;

/** The shortest axis with round ends that holds all of `values`, of which there is at least one. */
export function axisFor(values: readonly number[]): Axis {
  const low = Math.min(...values);
  const high = Math.max(...values);
  for (const step of roundSteps((high - low || Math.abs(high) || 1) / MOST_STEPS)) {
    const first = Math.floor(low / step);
    const steps = Math.max(Math.ceil(high / step) - first, 1);
    if (steps > MOST_STEPS) continue;
    return {
      ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
      place: (value) => (value / step - first) / steps,
    };
  }
  throw new RangeError(`no axis holds ${low} to ${high}`);
}

function roundSteps(least: number): number[] {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10, 20].map((factor) => factor * power);
}

/** A share of a box's side, for CSS. */
export const share = (fraction: number) => `${100 * fraction}%`;
