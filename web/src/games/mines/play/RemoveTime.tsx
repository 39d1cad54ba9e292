import { useQueryClient } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { ConfirmButton } from "@/features/admin/ConfirmButton";
import { RoomAdminService } from "@/gen/parlour/rooms/v1/admin_pb";
import type { BestRun } from "@/gen/parlour/rooms/v1/runs_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import { type Contest, GAME } from "./plan";

/** Lets an admin take a time off a leaderboard. */
export default function RemoveTime(props: { contest: Contest; run: BestRun; time: string }) {
  const { contest, run, time } = props;
  const t = useText(messages);
  const admin = useClient(RoomAdminService);
  const queries = useQueryClient();
  const { playerId, elapsedMs, name } = run;
  async function remove() {
    await admin.removeBestRun({ game: GAME, ...contest, playerId, elapsedMs });
    await queries.invalidateQueries({ queryKey: ["best runs"] });
  }
  return (
    <ConfirmButton label={t("remove")} title={t("removeTitle")} run={remove}>
      <p>{t("removeHint", { name, time })}</p>
    </ConfirmButton>
  );
}
