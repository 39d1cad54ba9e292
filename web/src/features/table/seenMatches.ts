import * as v from "valibot";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { tabStorage } from "@/lib/storage";

const seenShape = v.object({ roomId: v.string(), code: v.string() });

/** What this tab knows of a match and the journal doesn't: its room. */
export type SeenMatch = v.InferOutput<typeof seenShape>;

export function saveSeenMatch({ id, code, matchId }: Room) {
  const seen: SeenMatch = { roomId: id, code };
  tabStorage.write(`match.${matchId}`, JSON.stringify(seen));
}

export function loadSeenMatch(matchId: string): SeenMatch | undefined {
  const stored = v.pipe(v.string(), v.parseJson(), seenShape);
  const result = v.safeParse(stored, tabStorage.read(`match.${matchId}`));
  return result.success ? result.output : undefined;
}
