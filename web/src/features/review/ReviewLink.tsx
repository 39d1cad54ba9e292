import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { messages } from "./messages";
import { useIsReviewable } from "./useIsReviewable";

export default function ReviewLink({ room }: { room: Room }) {
  const t = useText(messages);
  if (!useIsReviewable(room.game) || room.position === 0) return null;
  return (
    <ButtonLink to={`/matches/${room.matchId}?review`} icon="bulb">
      {t("title")}
    </ButtonLink>
  );
}
