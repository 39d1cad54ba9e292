import { useEffect, useState } from "react";
import type { GameModule } from "@/games/contract";
import { durationOf, type Position } from "@/games/position";
import { Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { recapOf } from "./recap";
import { isSlow, ownSeats } from "./seats";

/** The time to take a move in, once it has been played out. */
const PAUSE_MS = 800;

export type RecapState = NonNullable<ReturnType<typeof useRecap>>;

/**
 * What a player who comes back to a slow table has missed, until they move or hide it, and a way to
 * watch it on the board. `latest` has the latest moves, newest first.
 */
export function useRecap(module: GameModule, room: Room, latest: readonly Position[]) {
  const [returnedAt, forget] = useReturn(room.position);
  const seats = ownSeats(room);
  const found = isSlow(room) && seats.length > 0 ? recapOf(latest, seats) : undefined;
  const wasAway = !!found?.moves.some(({ number }) => number <= returnedAt);
  // Bots may open a match before its page has loaded, which is no absence.
  const hasBegun =
    found?.start || found?.moves.some(({ lastMove }) => lastMove?.mover !== Mover.BOT);
  const recap = wasAway && hasBegun ? found : undefined;

  const [watching, setWatching] = useState<{ at: number; step: number }>();
  const steps = recap ? [recap.start ?? [], recap.moves].flat() : [];
  // A new move takes the board back.
  const step = watching?.at === room.position ? watching.step : -1;
  const shown = steps[step];
  const wait = shown && PAUSE_MS + (step > 0 ? durationOf(module, shown) : 0);

  useEffect(() => {
    if (wait === undefined || !watching) return;
    const timer = setTimeout(() => setWatching({ ...watching, step: watching.step + 1 }), wait);
    return () => clearTimeout(timer);
  }, [watching, wait]);

  if (!recap) return undefined;
  return {
    ...recap,
    /** What the board shows in place of the present, while the moves are being watched. */
    board: shown && { position: shown, previous: steps[step - 1]?.view },
    watch: () => setWatching({ at: room.position, step: 0 }),
    stop: () => setWatching(undefined),
    close: forget,
  };
}

/** The last position that came about before the page was opened, or while it was hidden. */
function useReturn(position: number) {
  const [returnedAt, setReturnedAt] = useState(position);
  useEffect(() => {
    if (document.hidden) setReturnedAt(position);
  }, [position]);
  return [returnedAt, () => setReturnedAt(0)] as const;
}
