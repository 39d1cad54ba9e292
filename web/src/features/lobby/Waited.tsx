import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { Place } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { useNow } from "@/lib/useNow";
import { messages } from "./messages";

export function Waited({ place }: { place: Place }) {
  const t = useText(messages);
  const now = useNow();
  const waitedMs = place.enterTime ? Math.max(0, now - timestampMs(place.enterTime)) : 0;
  const minutes = Math.floor(waitedMs / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("waitedDays", { days: Math.floor(hours / 24) });
  return hours >= 2 ? t("waitedHours", { hours }) : t("waited", { minutes });
}
