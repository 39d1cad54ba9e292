import { useMutation } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { tablePath } from "../table/codes";
import { createTable, type TableRequest } from "./createTable";

interface OpenTableOptions {
  request: TableRequest;
  /** Fills the other seats with this bot, and starts the match. */
  bot?: string;
}

/** Opens a room and goes to it. */
export function useOpenTable() {
  const rooms = useClient(RoomService);
  const navigate = useLateNavigate();
  return useMutation({
    async mutationFn({ request, bot }: OpenTableOptions) {
      const room = await createTable(rooms, request);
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
