import { useMe } from "@/api/useMe";
import { useGameName } from "@/games/useCatalog";
import { RoomStatus, type RoomSummary, type Seat } from "@/gen/parlour/rooms/v1/room_pb";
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
  // The viewer's own name comes last, since a phone has room only for the first.
  const isOwn = (seat: Seat) => Number(seat.playerId === player?.id);
  const seated = [...room.seats.entries()]
    .filter(([, seat]) => !isEmpty(seat))
    .sort(([, a], [, b]) => isOwn(a) - isOwn(b))
    .map(([index]) => names[index]);
  const pace = paceOf(room.settings);
  const facts = [
    room.code,
    room.status === RoomStatus.WAITING
      ? t("free", { count: room.seats.length - seated.length })
      : t("playing"),
    kindOf(pace) !== "none" && words.name(pace),
    room.variant,
  ];
  return (
    <GameLink game={room.game} to={tablePath(room.code)} {...link}>
      <strong>{name}</strong>
      <span>{seated.join(", ")}</span>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {note && <em>{note}</em>}
    </GameLink>
  );
}
