import { useQuery } from "@tanstack/react-query";
import { reasonOf } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { PlaytestService } from "@/gen/parlour/studio/v1/playtest_pb";

/** The player had no seat, or there is no designer who would read their notes. */
const CLOSED = ["NOT_PLAYED", "GAME_NOT_FOUND", "BLOCKED"];

/** What the player has written about a match that has ended, unless they can write nothing. */
export function useMatchNotes(matchId: string) {
  const client = useClient(PlaytestService);
  const { data, error, refetch } = useQuery({
    queryKey: ["match notes", matchId],
    queryFn: () => client.getMatchNotes({ matchId }),
  });
  return { data, error, refetch, isClosed: CLOSED.includes(reasonOf(error) ?? "") };
}
