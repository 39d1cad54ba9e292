import { useEffect, useEffectEvent } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useBackend } from "@/api/useBackend";
import { messages as gameMessages } from "@/games/messages";
import { useCatalog } from "@/games/useCatalog";
import { useGame } from "@/games/useGame";
import { seatNames } from "@/games/wording";
import { type Room, RoomStatus } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { ShapeError } from "@/lib/shape";
import { useStore } from "@/lib/useStore";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import type { RoomAccess } from "./access";
import { JoinError } from "./JoinError";
import { Match } from "./Match";
import { messages } from "./messages";
import { rulesOf } from "./seats";
import { TableHeading } from "./TableHeading";
import styles from "./table.module.css";
import { TableContext, type TableContextValue } from "./useTable";
import type { Visit } from "./visit";
import { WaitingRoom } from "./WaitingRoom";

interface Props {
  visit: Visit;
  room: Room;
  access: RoomAccess;
  interrupted: boolean;
}

export function TableScreen({ visit, room, access, interrupted }: Props) {
  const t = useText(messages);
  const names = seatNames(room.seats, useText(gameMessages));
  const error = useStore(visit.error);
  const offline = useStore(useBackend().reconnecting);
  const catalog = useCatalog();
  const loaded = useGame(rulesOf(room));
  const game = catalog.data?.find(({ id }) => id === room.game);

  const act: TableContextValue["act"] = (call) => {
    visit.error.set(undefined);
    call(visit.rooms).catch(visit.error.set);
  };
  useSeatFollowsName({ room, access, act });

  const failed = [catalog, loaded].find((query) => query.isError);
  if (failed) return <JoinError error={failed.error} onRetry={failed.refetch} />;
  if (!catalog.data || !loaded.data) return <Loading />;
  if (!game) return <JoinError error={new ShapeError("the game is not listed")} />;

  return (
    <TableContext value={{ visit, room, access, game, names, act }}>
      <Stack className={styles.table}>
        <TableHeading />
        <ErrorNotice error={error} onDismiss={() => visit.error.set(undefined)} />
        {interrupted && !offline && <Notice>{t("interrupted")}</Notice>}
        {room.status === RoomStatus.PAUSED && <Notice tone="bad">{t("paused")}</Notice>}
        {room.viewJson ? <Match key={room.matchId} loaded={loaded.data} /> : <WaitingRoom />}
      </Stack>
    </TableContext>
  );
}

/** When the player takes a new name, so does the seat that bore the old one. */
function useSeatFollowsName({
  room,
  access,
  act,
}: Pick<TableContextValue, "room" | "access" | "act">) {
  const { player } = useBackend().identity;
  const renamed = useEffectEvent((from: string, name: string) => {
    const seat = room.seats.findIndex((candidate) => candidate.yours && candidate.name === from);
    if (seat >= 0) act((rooms) => rooms.renameSeat({ ...access, seat, name }));
  });

  useEffect(() => {
    let known = player.get();
    return player.subscribe(() => {
      const now = player.get();
      if (now && now.id === known?.id && now.name !== known.name) renamed(known.name, now.name);
      known = now;
    });
  }, [player]);
}
