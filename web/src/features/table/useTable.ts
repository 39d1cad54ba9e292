import { createContext, use } from "react";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import type { RoomAccess } from "./access";
import type { Rooms, Visit } from "./visit";

export interface TableContextValue {
  visit: Visit;
  /** The newest room. What the board shows may be a few moves behind it. */
  room: Room;
  access: RoomAccess;
  game: Game;
  names: string[];
  /** Makes a call. Its effect arrives on the stream, and a refusal is shown above the table. */
  act(call: (rooms: Rooms) => Promise<unknown>): void;
}

export const TableContext = createContext<TableContextValue | undefined>(undefined);

export function useTable(): TableContextValue {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableContext above it");
  return table;
}
