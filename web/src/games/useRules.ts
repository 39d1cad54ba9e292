import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { GameService } from "@/gen/parlour/rooms/v1/games_pb";
import { SCRIPTS_STALE_MS, useListedGame } from "./useCatalog";

/** What the catalog doesn't say of a game's standard rules, such as whether it is co-operative. */
export function useRules(game: string, seats: number) {
  const games = useClient(GameService);
  const listed = useListedGame(game);
  return useQuery({
    queryKey: ["standard rules", game, seats, listed?.rulesVersion],
    staleTime: listed?.scripted ? SCRIPTS_STALE_MS : Number.POSITIVE_INFINITY,
    queryFn: () => games.getRules({ game, seats }),
  }).data;
}
