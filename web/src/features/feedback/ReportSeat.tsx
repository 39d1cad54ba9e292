import { useState } from "react";
import { useMe } from "@/api/useMe";
import { useChat } from "@/features/chat/useChat";
import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { messages } from "./button.messages";
import styles from "./feedback.module.css";
import { ReportDialog } from "./ReportDialog";

interface Props {
  room: Room;
  seat: Seat;
}

export default function ReportSeat({ room, seat }: Props) {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" className={styles.discreet} onClick={() => setOpen(true)}>
        {t("report")}
      </Button>
      {open && <TableReport room={room} seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}

function TableReport({ room, seat, onClose }: Props & { onClose(): void }) {
  const theTwo = [seat.playerId, useMe().player?.id];
  const lines = useChat(room.id).latest?.lines ?? [];
  return (
    <ReportDialog
      player={{ id: seat.playerId, name: seat.name }}
      roomId={room.id}
      quotable={lines.filter(({ senderId }) => theTwo.includes(senderId)).reverse()}
      onClose={onClose}
    />
  );
}
