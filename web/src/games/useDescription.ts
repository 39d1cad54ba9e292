import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { GameService } from "@/gen/parlour/rooms/v1/games_pb";
import { isStudioGame } from "./isStudioGame";
import { useListedGame } from "./useCatalog";

/** A game as the catalog describes it, or else a version from the studio. 0 is its newest. */
export function useDescription(id: string, rulesVersion = 0) {
  const games = useClient(GameService);
  const listed = useListedGame(id);
  const { data, error, isLoading, refetch } = useQuery({
    queryKey: ["studio", id, "description", rulesVersion],
    enabled: isStudioGame(id),
    queryFn: () => games.getRules({ game: id, rulesVersion }),
  });
  return { game: listed ?? data?.description, error, isLoading, refetch };
}
