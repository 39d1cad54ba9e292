import { useGameName } from "./useCatalog";

/** A game's name in the reader's language, for lists, where a hook can't be called. */
export function GameName({ id, unlisted }: { id: string; unlisted?: string }) {
  return useGameName(id, unlisted);
}
