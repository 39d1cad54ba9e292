import type { Event } from "@/gen/games/klejnoty";

/** Each seat's latest turn, as far as this screen has watched it. */
export interface LastTurns {
  position: number;
  lastSeat: number | undefined;
  bySeat: Readonly<Record<number, readonly Event[]>>;
}

/** Adds the move that led to `position`. After a jump, what came before no longer applies. */
export function watch(seen: LastTurns | undefined, position: number, event?: Event): LastTurns {
  if (!event) return { position, lastSeat: undefined, bySeat: {} };
  const before = seen?.position === position - 1 ? seen : undefined;
  const sameTurn = (before?.lastSeat === event.seat && before.bySeat[event.seat]) || [];
  const bySeat = { ...before?.bySeat, [event.seat]: [...sameTurn, event] };
  return { position, lastSeat: event.seat, bySeat };
}
