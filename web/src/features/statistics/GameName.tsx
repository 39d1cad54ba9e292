import { useGameName } from "@/games/useCatalog";

export function GameName({ id }: { id: string }) {
  return useGameName(id);
}
