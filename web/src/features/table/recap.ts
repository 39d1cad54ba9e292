import type { Position } from "@/games/position";
import { Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { LOG_LENGTH } from "./playback";

/** What a player who comes back has missed. */
export interface Recap {
  /** The position after their own last move. Absent if they have made none among the latest. */
  start: Position | undefined;
  /** Oldest first. */
  moves: readonly Position[];
}

/**
 * What has happened since one of `seats` last acted, from the latest moves, newest first. There is
 * none if nothing has, or while some of it is still being loaded.
 */
export function recapOf(latest: readonly Position[], seats: readonly number[]): Recap | undefined {
  // A stand-in's move is news to the person whose seat it played.
  const isOwn = ({ lastMove, takeback }: Position) =>
    seats.includes((takeback ?? lastMove)?.seat ?? -1) && lastMove?.mover !== Mover.STAND_IN;
  const own = latest.findIndex(isOwn);
  const start = latest[own];
  const moves = (start ? latest.slice(0, own) : [...latest]).reverse();
  const newest = latest[0]?.number ?? 0;
  const expected = start ? newest - start.number : Math.min(newest, LOG_LENGTH);
  return moves.length > 0 && moves.length === expected ? { start, moves } : undefined;
}
