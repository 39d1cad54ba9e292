import { useMe } from "@/api/useMe";
import { useGameName } from "@/games/useCatalog";
import { RoomStatus, type RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { kindOf, paceOf } from "../pace/pace";
import { usePaceWords } from "../pace/usePaceWords";
import { tablePath } from "../table/codes";
import { isEmpty } from "../table/seats";
import { useOccupantNames } from "../table/useOccupantNames";
import { GameLink } from "./GameLink";
import { messages } from "./messages";

interface Props {
  room: RoomSummary;
  action: string;
  /** Something that the viewer should not miss. */
  note?: string | undefined;
  lit?: boolean;
}

export function RoomLink({ room, note, ...link }: Props) {
  const t = useText(messages);
  const words = usePaceWords();
  const names = useOccupantNames(room.seats).marked;
  const name = useGameName(room.game, room.gameName);
  const { player } = useMe();
  const seated = [...room.seats.entries()].filter(([, seat]) => !isEmpty(seat));
  // A phone has room for about one name, and the viewer knows their own.
  const others = seated.filter(([, seat]) => seat.playerId !== player?.id);
  const named = (others.length > 0 ? others : seated).map(([index]) => names[index]);
  const pace = paceOf(room.settings);
  const facts = [
    room.code,
    room.status === RoomStatus.WAITING && t("free", { count: room.seats.length - seated.length }),
    room.status === RoomStatus.PLAYING && t("playing"),
    kindOf(pace) !== "none" && words.name(pace),
  ];
  return (
    <GameLink game={room.game} to={tablePath(room.code)} {...link}>
      <strong>{name}</strong>
      <span>{named.join(", ")}</span>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {room.variant && <code>{room.variant}</code>}
      {note && <em>{note}</em>}
    </GameLink>
  );
}
