import { useQueries } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import type { GameModule } from "@/games/contract";
import { frameQuery } from "@/games/frameQuery";
import type { Position } from "@/games/position";
import { MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { missingFrom } from "./playback";

/** The recent moves that this page did not see: before it loaded, or while its line was down. */
export function useMissedMoves(matchId: string, module: GameModule, log: readonly Position[]) {
  const matches = useClient(MatchService);
  const queries = missingFrom(log).map((number) => frameQuery(matches, module, matchId, number));
  return useQueries({ queries }).flatMap(({ data }) => data ?? []);
}
