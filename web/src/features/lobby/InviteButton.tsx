import { useState } from "react";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { hasFreeSeat } from "../table/seats";
import { InviteDialog } from "./InviteDialog";
import { messages } from "./invite.messages";

export default function InviteButton({ room }: { room: Room }) {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  if (!room.seats.some((seat) => seat.yours) || !hasFreeSeat(room)) return null;
  return (
    <>
      <Button icon="people" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("invite")}
      </Button>
      {open && <InviteDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
