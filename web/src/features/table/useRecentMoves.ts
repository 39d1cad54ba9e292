import { useQueries } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import type { GameModule } from "@/games/contract";
import { frameQuery } from "@/games/frameQuery";
import type { Position } from "@/games/position";
import { MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { LOG_LENGTH, missingFrom } from "./playback";

/** The latest moves, newest first, with those `missed` before the page loaded or while offline. */
export function useRecentMoves(matchId: string, module: GameModule, log: readonly Position[]) {
  const matches = useClient(MatchService);
  const queries = missingFrom(log).map((number) => frameQuery(matches, module, matchId, number));
  const missed = useQueries({ queries }).flatMap(({ data }) => data ?? []);
  const moves = [...log, ...missed].sort((a, b) => b.number - a.number).slice(0, LOG_LENGTH);
  return { moves, missed };
}
