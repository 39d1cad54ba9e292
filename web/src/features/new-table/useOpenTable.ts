import type { MessageInitShape } from "@bufbuild/protobuf";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { useClient } from "@/api/useBackend";
import { type CreateRoomRequestSchema, RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { ShapeError } from "@/lib/shape";
import { tablePath } from "../table/codes";
import { keepPass } from "../table/passes";

interface Order {
  request: MessageInitShape<typeof CreateRoomRequestSchema>;
  /** Fills the other seats with this bot, and starts the match. */
  bot?: string;
}

/** Opens a room and goes to it. */
export function useOpenTable() {
  const rooms = useClient(RoomService);
  const navigate = useNavigate();
  return useMutation({
    async mutationFn({ request, bot }: Order) {
      const { room, ticket } = await rooms.createRoom(request);
      if (!room) throw new ShapeError("the new room is missing");
      keepPass(room.code, { roomId: room.id, ticket });
      if (bot) {
        for (const [seat, { yours }] of room.seats.entries()) {
          if (!yours) await rooms.addBot({ roomId: room.id, seat, bot });
        }
        await rooms.startMatch({ roomId: room.id });
      }
      return room.code;
    },
    onSuccess: (code) => navigate(tablePath(code)),
  });
}
