import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { senderOf } from "@/features/chat/sender";
import { ChatService } from "@/gen/parlour/messaging/v1/chat_pb";
import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { messages } from "./button.messages";
import styles from "./feedback.module.css";
import { ReportDialog } from "./ReportDialog";

const MOST_PAGES = 5;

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
  const chat = useClient(ChatService);
  // The table's own chat hides a blocked player's lines.
  const about = { roomId: room.id, reportedId: seat.playerId };
  const pages = useQuery({
    queryKey: ["lines to report", about],
    queryFn: () => readPages((page) => chat.listLines({ ...about, ...page }), MOST_PAGES),
    gcTime: 0,
  });
  const lines = pages.data?.flatMap((page) => page.lines) ?? [];
  return (
    <ReportDialog
      player={{ id: seat.playerId, name: seat.name, registered: !seat.guest }}
      roomId={room.id}
      quotable={lines.map((line) => ({ id: line.id, sender: senderOf(line), text: line.text }))}
      onClose={onClose}
    >
      {pages.isPending && <Loading />}
      <ErrorNotice error={pages.error} onRetry={pages.refetch} />
    </ReportDialog>
  );
}
