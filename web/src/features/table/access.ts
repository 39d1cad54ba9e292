import { isText, readFields } from "@/lib/fields";
import { tabStorage } from "@/lib/storage";

/** What calls about a room carry. A spectator's ticket is empty. */
export interface RoomAccess {
  roomId: string;
  ticket: string;
}

/** Each tab keeps its own: a refresh finds its seat, and a second tab can hold another. */
export function saveAccess(code: string, access: RoomAccess | undefined) {
  tabStorage.write(`pass.${code}`, access && JSON.stringify(access));
}

export function loadAccess(code: string): RoomAccess | undefined {
  const { roomId, ticket } = readFields(tabStorage.read(`pass.${code}`) ?? "");
  return isText(roomId) && isText(ticket) ? { roomId, ticket } : undefined;
}
