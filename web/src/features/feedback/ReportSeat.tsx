import { useState } from "react";
import { useMe } from "@/api/useMe";
import { useChat } from "@/features/chat/useChat";
import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { messages } from "./button.messages";
import { ReportDialog } from "./ReportDialog";

interface Props {
  room: Room;
  seat: Seat;
}

export default function ReportSeat({ room, seat }: Props) {
  const t = useText(messages);
  // It is kept, so that the report is not about whoever takes the seat next.
  const [reported, setReported] = useState<Seat>();
  return (
    <>
      <IconButton small icon="warning" label={t("report")} onClick={() => setReported(seat)} />
      {reported && (
        <TableReport room={room} seat={reported} onClose={() => setReported(undefined)} />
      )}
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
