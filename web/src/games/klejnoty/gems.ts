export const COLOURS = ["W", "U", "G", "R", "K"] as const;
export const GEMS = [...COLOURS, "Y"] as const;

export type Gem = (typeof GEMS)[number];
/** A count for each kind, without the zeros. */
export type Gems = Partial<Record<Gem, number>>;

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
