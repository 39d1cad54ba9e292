import type { MessageInitShape } from "@bufbuild/protobuf";
import type { CreateRoomRequestSchema } from "@/gen/parlour/rooms/v1/rooms_pb";
import { ShapeError } from "@/lib/shapeError";
import { saveAccess } from "../table/access";
import type { Rooms } from "../table/visit";

export type TableRequest = MessageInitShape<typeof CreateRoomRequestSchema>;

/** Makes a room, and keeps its first seat for this tab. */
export async function createTable(rooms: Rooms, request: TableRequest) {
  const { room, ticket } = await rooms.createRoom(request);
  if (!room) throw new ShapeError("the new room is missing");
  saveAccess(room.code, { roomId: room.id, ticket });
  // A table that started as soon as it was full would leave no time to choose a role.
  if (room.settings?.autoStart && room.roleChoices.length > 0) {
    const settings = { ...room.settings, autoStart: false };
    await rooms.updateSettings({ roomId: room.id, settings });
  }
  return room;
}
