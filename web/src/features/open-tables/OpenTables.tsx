import { useEffect, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { follow } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import type { RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { useFriendLists } from "../friends/useFriendLists";
import { messages } from "./messages";
import { RoomLink } from "./RoomLink";
import { RoomList } from "./RoomList";
import styles from "./RoomList.module.css";

export function OpenTables() {
  const t = useText(messages);
  const client = useClient(RoomService);
  const [rooms, setRooms] = useState<RoomSummary[]>();
  const [error, setError] = useState<unknown>();
  const blocked =
    useFriendLists()
      ?.blocked.map(({ id }) => id)
      .join() ?? "";

  // biome-ignore lint/correctness/useExhaustiveDependencies: a block changes what the server lists
  useEffect(() => {
    if (error) return;
    const stop = new AbortController();
    const { signal } = stop;
    follow(() => client.watchOpenRooms({}, { signal }), {
      signal,
      onMessage: (message) => setRooms(message.rooms),
    }).catch(setError);
    return () => stop.abort();
  }, [client, error, blocked]);

  const notice = (
    <>
      <ErrorNotice error={error} onRetry={() => setError(undefined)} />
      {!rooms && !error && <Loading />}
      {rooms?.length === 0 && <p className={styles.empty}>{t("empty")}</p>}
    </>
  );
  return (
    <RoomList title={t("title")} rooms={rooms ?? []} notice={notice}>
      {(room) => <RoomLink room={room} action={t("join")} />}
    </RoomList>
  );
}
