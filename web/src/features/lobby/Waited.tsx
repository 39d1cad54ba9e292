import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { Place } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import { useNow } from "./useNow";

export function Waited({ place }: { place: Place }) {
  const t = useText(messages);
  const now = useNow();
  const waitedMs = place.enterTime ? Math.max(0, now - timestampMs(place.enterTime)) : 0;
  return t("waited", { minutes: Math.floor(waitedMs / 60_000) });
}
