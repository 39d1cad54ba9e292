import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { PresenceService } from "@/gen/parlour/friends/v1/presence_pb";
import { useStream } from "../chat/useStream";

/** Keeps the player online for as long as the page is open. */
export default function StayOnline() {
  const presence = useClient(PresenceService);
  useStream(useCallback((signal) => presence.stayOnline({}, { signal }), [presence]));
  return null;
}
