import * as v from "valibot";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { tabStorage } from "@/lib/storage";

const seenShape = v.object({ roomId: v.string(), code: v.string(), ownNames: v.array(v.string()) });

/** What this tab knows of a match and the journal doesn't: its room, and who shared this screen. */
export type SeenMatch = v.InferOutput<typeof seenShape>;

export function saveSeenMatch({ id, code, matchId, seats }: Room, playerId: string | undefined) {
  const ownNames = seats.map((seat) => (seat.playerId === playerId ? seat.name : ""));
  const seen: SeenMatch = { roomId: id, code, ownNames };
  tabStorage.write(`match.${matchId}`, JSON.stringify(seen));
}

export function loadSeenMatch(matchId: string): SeenMatch | undefined {
  const stored = v.pipe(v.string(), v.parseJson(), seenShape);
  const result = v.safeParse(stored, tabStorage.read(`match.${matchId}`));
  return result.success ? result.output : undefined;
}
