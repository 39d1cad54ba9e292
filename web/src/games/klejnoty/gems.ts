import type { Gem, Gems } from "@/gen/games/klejnoty";

export type { Gem, Gems };

export const COLOURS = ["W", "U", "G", "R", "K"] as const;
export const GEMS: readonly Gem[] = [...COLOURS, "Y"];

/** The kinds that are present, in the game's order. */
export function counted(gems: Gems): { gem: Gem; count: number }[] {
  return GEMS.map((gem) => ({ gem, count: gems[gem] ?? 0 })).filter(({ count }) => count > 0);
}

/** One entry for each token. */
export function oneByOne(gems: Gems): Gem[] {
  return counted(gems).flatMap(({ gem, count }) => Array<Gem>(count).fill(gem));
}

export function countOf(gem: Gem, tokens: readonly string[]): number {
  return tokens.filter((token) => token === gem).length;
}
