import type { Game } from "@/gen/parlour/rooms/v1/games_pb";

export const AIMS = ["items", "seats", "length", "wins", "item"] as const;
/** How far to each side of an option's standard value a suggested range goes. */
const REACH = 3;

/** A tuning's aim and its ranges between semicolons, as they were typed. */
export interface Search {
  aim: string;
  ranges: string;
}

/** The aim `items` finds its own. */
export const takesRanges = (aim: string) => aim.split("=")[0] !== "items";

/** The values near the standard one of the game's first option, if it has one. */
export function suggestedRange({ variantKeys }: Game): string {
  for (const { name, kind, defaults } of variantKeys.filter(({ name }) => !name.includes("#"))) {
    const usual = Number(defaults[0]);
    if (kind.case === "choice") return `${name}=${kind.value.options.join("|")}`;
    if (kind.case === "integer" && !Number.isNaN(usual)) {
      const { min, max } = kind.value;
      return `${name}=${Math.max(usual - REACH, min)}..${Math.min(usual + REACH, max)}`;
    }
  }
  return "";
}

/** Even cards in a game that has numbers on them, and otherwise even seats. */
export function usualSearch(game: Game): Search {
  const hasCards = game.variantKeys.some(({ name }) => name.includes("#"));
  return { aim: hasCards ? "items" : "seats", ranges: suggestedRange(game) };
}
