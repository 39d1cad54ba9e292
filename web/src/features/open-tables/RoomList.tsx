import type { ReactNode } from "react";
import { Link } from "react-router";
import { GameThumbnail } from "@/games/GameCover";
import { useGameName } from "@/games/useCatalog";
import { RoomStatus, type RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { tablePath } from "../table/codes";
import { isEmpty } from "../table/seats";
import { useOccupantNames } from "../table/useOccupantNames";
import { messages } from "./messages";
import styles from "./RoomList.module.css";

interface Props {
  title: string;
  /** What following a room's link does, in a word. */
  action: string;
  rooms: readonly RoomSummary[];
  children?: ReactNode;
}

export function RoomList({ title, action, rooms, children }: Props) {
  return (
    <section className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
      {rooms.length > 0 && (
        <ul className={styles.rooms}>
          {rooms.map((room) => (
            <li key={room.id}>
              <RoomLink room={room} action={action} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function RoomLink({ room, action }: { room: RoomSummary; action: string }) {
  const t = useText(messages);
  const names = useOccupantNames(room.seats).marked;
  const name = useGameName(room.game, room.gameName);
  const seated = room.seats.flatMap((seat, index) => (isEmpty(seat) ? [] : [names[index]]));
  const seconds = room.settings?.moveSeconds ?? 0;
  const facts = [
    room.code,
    room.status === RoomStatus.WAITING
      ? t("free", { count: room.seats.length - seated.length })
      : t("playing"),
    seconds > 0 && t("clock", { seconds }),
    room.variant,
  ];
  return (
    <GameLink game={room.game} to={tablePath(room.code)} action={action}>
      <strong>{name}</strong>
      <span>{seated.join(", ")}</span>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </GameLink>
  );
}

/** A row with a game's picture, a few lines, and what following it does. */
export function GameLink(props: { game: string; to: string; action: string; children: ReactNode }) {
  return (
    <Link to={props.to} className={styles.room}>
      <span className={styles.thumbnail}>
        <GameThumbnail id={props.game} />
      </span>
      <span className={styles.about}>{props.children}</span>
      <span className={styles.action}>{props.action}</span>
    </Link>
  );
}
