import type { ReactNode } from "react";
import type { RoomSummary } from "@/gen/parlour/rooms/v1/room_pb";
import styles from "./RoomList.module.css";

interface Props {
  title: string;
  rooms: readonly RoomSummary[];
  /** What stands above the list, or in its place. */
  notice?: ReactNode;
  /** Draws a room's row. */
  children(room: RoomSummary): ReactNode;
}

export function RoomList({ title, rooms, notice, children }: Props) {
  return (
    <section className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {notice}
      {rooms.length > 0 && (
        <ul className={styles.rooms}>
          {rooms.map((room) => (
            <li key={room.id}>{children(room)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
