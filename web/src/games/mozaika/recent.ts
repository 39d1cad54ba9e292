import type { Event, Pick, Scoring } from "./shapes";

/** The last thing that happened on a board. It stays marked until the seat's next pick. */
export interface LastChange {
  pick?: Pick;
  scoring?: Scoring;
}

export interface Recent {
  position: number;
  bySeat: Record<number, LastChange>;
}

/** Takes in a position. After a jump, only its own event is known. */
export function remember(
  earlier: Recent | undefined,
  position: number,
  event: Event | undefined,
): Recent {
  if (!event) return { position, bySeat: {} };
  if (event.scoring) return { position, bySeat: event.scoring.map((scoring) => ({ scoring })) };
  const kept = earlier?.position === position - 1 ? earlier.bySeat : {};
  return { position, bySeat: { ...kept, [event.pick.seat]: { pick: event.pick } } };
}
