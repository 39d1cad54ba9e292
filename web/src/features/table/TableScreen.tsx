import { create } from "@bufbuild/protobuf";
import { useEffect } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { reasonOf } from "@/api/errors";
import { useBackend } from "@/api/useBackend";
import { useCatalog } from "@/games/useCatalog";
import { useGame } from "@/games/useGame";
import { GameSchema } from "@/gen/parlour/rooms/v1/games_pb";
import { type Room, RoomStatus } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { openTable } from "../my-tables/myRooms";
import type { RoomAccess } from "./access";
import { closesSoon } from "./closing";
import { JoinError } from "./JoinError";
import { Match } from "./Match";
import { messages } from "./messages";
import { messages as refusals } from "./refusals.messages";
import { StartNotices } from "./StartNotices";
import { isOwnTurn, isRunning, mustAnswerTakeback, rulesOf } from "./seats";
import { TableHeading } from "./TableHeading";
import styles from "./table.module.css";
import { useOccupantNames } from "./useOccupantNames";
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
  const { names } = useOccupantNames(room.seats);
  const error = useStore(visit.error);
  const offline = useStore(useBackend().reconnecting);
  const catalog = useCatalog();
  const loaded = useGame(rulesOf(room));

  const yourTurn = isOwnTurn(room) || mustAnswerTakeback(room);
  useEffect(() => {
    if (!access.ticket) return;
    openTable.set({ id: access.roomId, yourTurn });
    return () => openTable.set(undefined);
  }, [access, yourTurn]);

  const act: TableContextValue["act"] = (call) => {
    visit.error.set(undefined);
    call(visit.rooms).catch(visit.error.set);
  };

  const isExplained =
    (room.startBlocked && reasonOf(error) === "BLOCKED") ||
    (!!room.ending?.failure && reasonOf(error) === "GAME_FAILED");
  const failed = [catalog, loaded].find((query) => query.isError && !query.data);
  if (failed) return <JoinError error={failed.error} onRetry={failed.refetch} />;
  if (!catalog.data || !loaded.data) return <Loading />;

  const { module, sheet, description } = loaded.data;
  // A match outlives its game's folder. Taking it to have secrets gives none away.
  const game =
    catalog.data.find(({ id }) => id === room.game) ??
    (description && { ...description, name: room.gameName || description.name }) ??
    create(GameSchema, { id: room.game, name: module.nameIn?.(sheet) ?? "", hasSecrets: true });

  return (
    <TableContext value={{ visit, room, access, game, names, act }}>
      <Stack className={styles.table}>
        <TableHeading />
        <ErrorNotice
          error={isExplained ? undefined : error}
          refusals={refusals}
          onDismiss={() => visit.error.set(undefined)}
        />
        {interrupted && !offline && <Notice>{t("interrupted")}</Notice>}
        {room.status === RoomStatus.PAUSED && <Notice tone="bad">{t("paused")}</Notice>}
        <ClosingNotice room={room} />
        <StartNotices />
        {room.viewJson ? <Match key={room.matchId} loaded={loaded.data} /> : <WaitingRoom />}
      </Stack>
    </TableContext>
  );
}

function ClosingNotice({ room }: { room: Room }) {
  const t = useText(messages);
  const closes = isRunning(room) && closesSoon(room, Date.now());
  if (!closes) return null;
  const time = t.intl.formatDateAndTime(closes);
  return <Notice>{t("closesWithoutVisit", { time })}</Notice>;
}
