import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { refusals } from "@/features/chat/refusal.messages";
import { isSlow } from "@/features/table/seats";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { CheckField } from "@/ui/Field";
import { messages } from "./email.messages";
import { useEmailCopies } from "./useEmailCopies";

/** The inbox's switch for turn mail, offered where a member may have to wait for somebody. */
export default function TurnMailSwitch({ room }: { room: Room }) {
  const { isMember } = useMe();
  const hasOthers = room.seats.some((seat) => !seat.yours && !seat.bot);
  return isMember && isSlow(room) && hasOthers && !room.finished && <Switch />;
}

function Switch() {
  const t = useText(messages);
  const { shown, choose, isLoaded, isSaving, saveError } = useEmailCopies();
  return (
    isLoaded && (
      <div aria-busy={isSaving}>
        <CheckField
          label={t("turns")}
          checked={shown.turns ?? false}
          onChange={({ target }) => choose({ turns: target.checked })}
        />
        <ErrorNotice refusals={refusals} error={saveError} />
      </div>
    )
  );
}
