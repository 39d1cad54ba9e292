import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { tablePath } from "../table/codes";
import { loadSeenMatch } from "../table/seenMatches";
import { messages } from "./messages";

/** Only for a tab that was at the table: a replay's link must not give a private table away. */
export function BackToTable({ matchId }: { matchId: string }) {
  const t = useText(messages);
  const rooms = useClient(RoomService);
  const seen = loadSeenMatch(matchId);
  const { data, isSuccess } = useQuery({
    queryKey: ["room", seen?.code],
    queryFn: () => rooms.findRoom({ code: seen?.code }),
    enabled: seen !== undefined,
    gcTime: 0,
  });
  // The table may have closed, and its code may be another's by now.
  if (!seen || !isSuccess || data.room?.id !== seen.roomId) return null;
  return (
    <ButtonLink small icon="back" to={tablePath(seen.code)}>
      {t("toTable")}
    </ButtonLink>
  );
}
