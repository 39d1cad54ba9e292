import * as v from "valibot";
import { tabStorage } from "@/lib/storage";

const accessShape = v.object({ roomId: v.string(), ticket: v.string() });

/** What calls about a room carry. A spectator's ticket is empty. */
export type RoomAccess = v.InferOutput<typeof accessShape>;

/** Each tab keeps its own: a refresh finds its seat, and a second tab can hold another. */
export function saveAccess(code: string, access: RoomAccess | undefined) {
  tabStorage.write(`pass.${code}`, access && JSON.stringify(access));
}

export function loadAccess(code: string): RoomAccess | undefined {
  const stored = v.pipe(v.string(), v.parseJson(), accessShape);
  const result = v.safeParse(stored, tabStorage.read(`pass.${code}`));
  return result.success ? result.output : undefined;
}
