import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { isStudioGame } from "@/games/isStudioGame";
import { useGameName } from "@/games/useCatalog";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";

/** The name of the game at a table. A studio game is in no catalog, so its table is asked. */
export function useGameNameAt(code: string, game: string): string {
  const rooms = useClient(RoomService);
  const { data } = useQuery({
    queryKey: ["gameNameAt", code, game],
    queryFn: () => rooms.findRoom({ code }),
    enabled: isStudioGame(game),
  });
  return useGameName(game, data?.room?.gameName ?? (isStudioGame(game) ? "…" : ""));
}
