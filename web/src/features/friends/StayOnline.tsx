import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { PresenceService } from "@/gen/parlour/friends/v1/presence_pb";

/** Keeps the player online for as long as the page is open. */
export function StayOnline() {
  const presence = useClient(PresenceService);
  useStream(useCallback((signal) => presence.stayOnline({}, { signal }), [presence]));
  return null;
}
