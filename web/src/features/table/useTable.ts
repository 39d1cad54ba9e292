import { createContext, use } from "react";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import type { Pass } from "./passes";
import type { Rooms, Visit } from "./visit";

export interface Table {
  visit: Visit;
  /** The newest room. What the board shows may be a few moves behind it. */
  room: Room;
  pass: Pass;
  game: Game;
  names: string[];
  /** Makes a call. Its effect arrives on the stream, and a refusal is shown above the table. */
  act(call: (rooms: Rooms) => Promise<unknown>): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableContext above it");
  return table;
}
