import type { GameCard, GameModule } from "./contract";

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

/** The server has a game that this build of the app can't draw. */
export class UnknownGameError extends Error {}

export async function loadGame(id: string): Promise<GameModule> {
  const load = modules[`./${id}/game.ts`];
  if (!load) throw new UnknownGameError(id);
  return load();
}
