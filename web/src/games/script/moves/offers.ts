import { type Draft, type Option, optionsOf, type Pick, picksOf } from "./draft";
import type { Move } from "./notation";
import type { Locator, Target } from "./spots";

export type Offer = Option & Target;

/** All that can be picked next. */
export interface Offers {
  all: Offer[];
  bySpot: ReadonlyMap<string, Offer[]>;
}

export function offersOf(
  moves: readonly Move[],
  draft: Draft | undefined,
  locator: Locator,
): Offers {
  // A card can't be picked twice, though a cell or a pile of tokens can.
  const used = new Set(
    picksOf(draft).flatMap(({ spot }) => (spot?.startsWith("card") ? spot : [])),
  );
  const bySpot = new Map<string, Offer[]>();
  const all = optionsOf(moves, draft).map((option) => {
    const target = locator.find(option.step.picks, option.token);
    const spots = target.spots.filter((spot) => !used.has(spot));
    const needsButton = target.needsButton || spots.length === 0;
    const offer = { ...option, ...target, spots, needsButton };
    for (const spot of spots) if (!bySpot.get(spot)?.push(offer)) bySpot.set(spot, [offer]);
    return offer;
  });
  return { all, bySpot };
}

/** What a touch may mean. A stack of cards has several spots. */
export function meaningsOf({ bySpot }: Offers, spots: readonly string[]): Pick[] {
  const meanings = new Map<Offer, Pick>();
  for (const spot of spots) {
    for (const offer of bySpot.get(spot) ?? []) meanings.set(offer, { ...offer, spot });
  }
  return [...meanings.values()];
}
