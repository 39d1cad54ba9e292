import type { GameCard, GameModule } from "./contract";
import { plainCard } from "./plain/plainCard";

const cards = import.meta.glob<GameCard>("./*/card.ts", { eager: true, import: "default" });
const modules = import.meta.glob<GameModule>("./*/game.ts", { import: "default" });

/** A game's folder is named after its id. */
export function findCard(id: string): GameCard | undefined {
  return cards[`./${id}/card.ts`];
}

/** The games' own pages, by their paths. */
export const gameRoutes = Object.entries(cards).flatMap(([file, { page }]) =>
  page ? [[`/${file.split("/")[1]}`, page] as const] : [],
);

/** Where to play a variant of a game that has a page of its own. */
export function ownPageOf(id: string, variant: string): string | undefined {
  return findCard(id)?.page && `/${id}${variant && `?${new URLSearchParams({ variant })}`}`;
}

/** A game that has no folder gets a plain card. */
export function cardOf(id: string): GameCard {
  return findCard(id) ?? plainCard;
}

/** The module of a game that has a folder. */
export function loadOwnModule(id: string): Promise<GameModule> | undefined {
  return modules[`./${id}/game.ts`]?.();
}
