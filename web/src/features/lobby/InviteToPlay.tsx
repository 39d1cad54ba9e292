import { useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useGameName } from "@/games/useCatalog";
import { RoomStatus, type RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Row, Stack } from "@/ui/Surface";
import { createTable } from "../new-table/createTable";
import { tablePath } from "../table/codes";
import { isEmpty } from "../table/seats";
import { messages } from "./invite.messages";
import { messages as refusals } from "./messages";
import { useGameChoice } from "./useGameChoice";
import { useLobbyCall } from "./useLobby";

/** Invites a player to a table at which the viewer waits, or to a new one, and goes there. */
export function InviteToPlay({ playerId }: { playerId: string }) {
  const t = useText(messages);
  const navigate = useNavigate();
  const rooms = useClient(RoomService);
  const { queueChoice, fields } = useGameChoice();
  const inviting = useLobbyCall();
  const waiting = useQuery({
    queryKey: ["waiting rooms"],
    queryFn: async () =>
      (await rooms.listMyRooms({ pageSize: LARGEST_PAGE })).rooms.filter(hasRoom),
    gcTime: 0,
  });

  const { pace, ...rules } = queueChoice ?? {};
  const openTable = () => createTable(rooms, { ...rules, settings: { ...pace, autoStart: true } });
  const invite = (table?: RoomSummary) =>
    inviting.mutate(
      async (lobby) => {
        const { id, code } = table ?? (await openTable());
        await lobby.sendInvitation({ roomId: id, playerId });
        await navigate(tablePath(code));
      },
      // A table that was opened for nothing is offered for the next try.
      { onError: () => waiting.refetch() },
    );

  return (
    <Stack>
      {fields}
      <Row>
        <Button
          small
          tone="primary"
          disabled={!queueChoice || inviting.isPending}
          onClick={() => invite()}
        >
          {t("toNewTable")}
        </Button>
        {waiting.data?.map((room) => (
          <ToTable key={room.id} room={room} onClick={() => invite(room)} />
        ))}
      </Row>
      <ErrorNotice error={inviting.error} refusals={refusals} />
    </Stack>
  );
}

const hasRoom = ({ status, seats }: RoomSummary) =>
  status === RoomStatus.WAITING && seats.some(isEmpty);

function ToTable({ room, onClick }: { room: RoomSummary; onClick(): void }) {
  const t = useText(messages);
  return (
    <Button small onClick={onClick}>
      {t("toTable", { game: useGameName(room.game, room.gameName), code: room.code })}
    </Button>
  );
}
