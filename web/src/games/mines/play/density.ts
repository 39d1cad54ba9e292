import type { Shape } from "./plan";

const OPENING_SIDE = 3;
const DENSEST_BUILT_PERCENT = 40;

export type DensityProblem = { key: "tooNarrow" } | { key: "tooDense" | "noRoom"; most: number };

/** Why the server refused a shape. Its own reason is in English, so the limits are repeated here. */
export function densityProblem(
  { width, height, mines }: Shape,
  noguess: boolean,
): DensityProblem | undefined {
  const cells = width * height;
  const room = cells - Math.min(width, OPENING_SIDE) * Math.min(height, OPENING_SIDE);
  const isNarrow = Math.min(width, height) < OPENING_SIDE;
  const dense = Math.floor((cells * DENSEST_BUILT_PERCENT) / 100);
  if (noguess && !isNarrow && mines > dense && dense < room)
    return { key: "tooDense", most: dense };
  if (mines > room) return { key: "noRoom", most: room };
  return noguess && isNarrow ? { key: "tooNarrow" } : undefined;
}
