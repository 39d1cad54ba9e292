import { useQuery } from "@tanstack/react-query";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { RoomList } from "../open-tables/RoomList";
import { messages } from "./messages";

/** The tables at which this player has a seat. A newcomer sees nothing of it. */
export function MyTables() {
  const t = useText(messages);
  const client = useClient(RoomService);
  const { data: rooms } = useQuery({
    queryKey: ["my-rooms"],
    queryFn: async () => (await client.listMyRooms({ pageSize: LARGEST_PAGE })).rooms,
    // A list from an earlier visit to Home would offer matches that are over.
    gcTime: 0,
  });
  if (!rooms?.length) return null;
  return <RoomList title={t("title")} action={t("return")} rooms={rooms} />;
}
