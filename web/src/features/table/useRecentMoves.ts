import { useQueries } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import type { GameModule } from "@/games/contract";
import { frameQuery } from "@/games/frameQuery";
import type { Position } from "@/games/position";
import { MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { LOG_LENGTH, missingFrom, type PlaybackState } from "./playback";

/**
 * The latest moves, newest first, and the numbers of those `missed` before the page loaded or while
 * offline. With `publicOnly`, they tell no more than a spectator may know.
 */
export function useRecentMoves(
  module: GameModule,
  { room, log }: PlaybackState,
  publicOnly: boolean,
) {
  const missed = missingFrom(log);
  // The stream tells each move as one seat may know it, so the journal is asked for the public form.
  const streamed = publicOnly ? [] : log;
  const wanted = publicOnly ? [...missed, ...numbersOf(log)] : missed;
  const known = [...streamed, ...useFrames(module, room.matchId, wanted, false)];

  const secret = room.ending ? known.filter(({ lastMove }) => lastMove?.hidden) : [];
  const opened = useFrames(module, room.matchId, numbersOf(secret), true);

  const byNumber = new Map([...known, ...opened].map((move) => [move.number, move]));
  const moves = [...byNumber.values()].sort((a, b) => b.number - a.number).slice(0, LOG_LENGTH);
  return { moves, missed };
}

const numbersOf = (moves: readonly Position[]) => moves.map(({ number }) => number);

function useFrames(module: GameModule, matchId: string, numbers: number[], ended: boolean) {
  const matches = useClient(MatchService);
  const queries = numbers.map((position) =>
    frameQuery(matches, module, { matchId, position, ended }),
  );
  return useQueries({ queries }).flatMap(({ data }) => data ?? []);
}
