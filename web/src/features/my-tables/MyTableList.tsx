import { timestampMs } from "@bufbuild/protobuf/wkt";
import { RoomStatus, type RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { useNow } from "@/lib/useNow";
import { RoomLink } from "../open-tables/RoomLink";
import { RoomList } from "../open-tables/RoomList";
import { usePaceWords } from "../pace/usePaceWords";
import { closesSoon } from "../table/closing";
import { messages } from "./messages";

const TICK_MS = 30_000;

const hasEnded = (room: RoomSummary) => room.status === RoomStatus.FINISHED;

export default function MyTableList({ rooms }: { rooms: readonly RoomSummary[] }) {
  const t = useText(messages);
  const words = usePaceWords();
  const now = useNow(TICK_MS);

  /** What is due at a table: a look at its result, its end, or else the player's move. */
  function noteOn(room: RoomSummary): string | undefined {
    if (hasEnded(room)) return t("ended");
    const closes = closesSoon(room, now);
    if (closes) return t("closes", { time: words.timeLeft(closes.getTime() - now) });
    if (room.takebackAsked) return t("takebackAsked");
    if (!room.yourTurn || !room.deadline) return undefined;
    return t("timeLeft", { time: words.timeLeft(timestampMs(room.deadline) - now) });
  }

  return (
    <RoomList title={t("title")} rooms={rooms}>
      {(room) => (
        <RoomLink
          room={room}
          action={t(room.yourTurn ? "yourTurn" : hasEnded(room) ? "open" : "return")}
          note={noteOn(room)}
          lit={room.yourTurn}
        />
      )}
    </RoomList>
  );
}
