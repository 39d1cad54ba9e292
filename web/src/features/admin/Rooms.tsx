import { useMutation, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { isRefusal } from "@/api/errors";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { isEmpty } from "@/features/table/seats";
import { useOccupantNames } from "@/features/table/useOccupantNames";
import { useGameName } from "@/games/useCatalog";
import { RoomAdminService } from "@/gen/parlour/rooms/v1/admin_pb";
import { type Room, RoomStatus, type RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { cleanCode } from "../table/codes";
import { Answer } from "./Answer";
import { ConfirmButton } from "./ConfirmButton";
import { Card, Entries, Entry, Tag } from "./Parts";
import { messages } from "./rooms.messages";
import { Search } from "./Search";
import { useChange } from "./useChange";

const ROOMS = ["admin", "rooms"];

/** The room with a code, or without one the newest. */
function useRooms(code: string) {
  const admin = useClient(RoomAdminService);
  const client = useClient(RoomService);
  return useQuery({
    queryKey: [...ROOMS, code],
    async queryFn(): Promise<(Room | RoomSummary)[]> {
      if (!code) return (await admin.listRooms({ pageSize: LARGEST_PAGE })).rooms;
      try {
        const { room } = await client.findRoom({ code });
        return room ? [room] : [];
      } catch (error) {
        if (isRefusal(error, "ROOM_NOT_FOUND")) return [];
        throw error;
      }
    },
  });
}

export function Rooms() {
  const t = useText(messages);
  const [params] = useSearchParams();
  const code = cleanCode(params.get("code") ?? "");
  return (
    <>
      <Card title={t("title")} about={t("about")}>
        <Search name="code" label={t("code")} />
        <Answer to={useRooms(code)}>
          {(rooms) => (
            <Entries empty={t(code ? "notFound" : "empty")}>
              {rooms.map((room) => (
                <RoomEntry key={room.id} room={room} />
              ))}
            </Entries>
          )}
        </Answer>
      </Card>
      <Rebuild />
    </>
  );
}

function RoomEntry({ room }: { room: Room | RoomSummary }) {
  const t = useText(messages);
  const client = useClient(RoomAdminService);
  const closing = useChange(ROOMS, () => client.closeRoom({ roomId: room.id }));
  const names = useOccupantNames(room.seats).marked;
  const seated = room.seats.flatMap((seat, index) => (isEmpty(seat) ? [] : [names[index]]));
  const status = RoomStatus[room.status] ?? "";
  const action = (
    <ConfirmButton
      label={t("close")}
      title={t("closeTitle", { code: room.code })}
      run={() => closing.mutateAsync()}
    >
      <p>{t("closeEffect")}</p>
    </ConfirmButton>
  );
  return (
    <Entry actions={action}>
      <Row>
        <strong>
          {room.code} · {useGameName(room.game, room.gameName)}
        </strong>
        {hasKey(messages, status) && <Tag>{t(status)}</Tag>}
        <Tag>{t(room.settings?.public ? "public" : "private")}</Tag>
      </Row>
      <p>{seated.join(", ")}</p>
      {room.variant && <small>{room.variant}</small>}
    </Entry>
  );
}

function Rebuild() {
  const t = useText(messages);
  const client = useClient(RoomAdminService);
  const rebuilding = useMutation({ mutationFn: () => client.rebuildStatistics({}) });
  return (
    <Card title={t("statistics")} about={t("statisticsAbout")}>
      <Row>
        <ConfirmButton
          label={t("rebuild")}
          title={t("rebuildTitle")}
          run={() => rebuilding.mutateAsync()}
        >
          <p>{t("rebuildEffect")}</p>
        </ConfirmButton>
      </Row>
      {rebuilding.data && (
        <Notice tone="good">{t("rebuilding", { count: Number(rebuilding.data.matches) })}</Notice>
      )}
    </Card>
  );
}
