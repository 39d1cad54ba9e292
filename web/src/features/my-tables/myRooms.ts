import type { RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore } from "@/lib/store";

export interface MyRooms {
  /** First those that wait for the player, the most urgent first. */
  rooms: readonly RoomSummary[];
  yourTurnCount: number;
}

export const NO_ROOMS: MyRooms = { rooms: [], yourTurnCount: 0 };

/** The tables at which the player has a seat. `FollowMyRooms` keeps it up to date. */
export const myRooms = createStore(NO_ROOMS);

export interface OpenTable {
  id: string;
  yourTurn: boolean;
}

/** The table at which this tab has a seat, while it is shown. */
export const openTable = createStore<OpenTable | undefined>(undefined);

/** The server's list is not told of each move between players who are present, but their table is. */
export function withOpenTable(list: MyRooms, open: OpenTable | undefined): MyRooms {
  const listed = list.rooms.find(({ id }) => id === open?.id);
  if (!listed || !open || listed.yourTurn === open.yourTurn) return list;
  return {
    rooms: list.rooms.map((room) =>
      room === listed ? { ...room, yourTurn: open.yourTurn } : room,
    ),
    yourTurnCount: list.yourTurnCount + (open.yourTurn ? 1 : -1),
  };
}

/**
 * The next table that waits for the player, and how many do, other than the one with the code
 * `here`. It is the one after that, so that a player who passes some over still gets to all.
 */
export function nextTurn({ rooms, yourTurnCount }: MyRooms, here: string | undefined) {
  const waiting = rooms.filter(({ yourTurn }) => yourTurn);
  const at = waiting.findIndex(({ code }) => code === here);
  const room = waiting[(at + 1) % waiting.length];
  if (!room || room.code === here) return undefined;
  return { code: room.code, count: yourTurnCount - (at < 0 ? 0 : 1) };
}
