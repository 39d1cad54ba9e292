import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { PresenceService } from "@/gen/parlour/friends/v1/presence_pb";
import { useFeed } from "./useFeed";

/** Keeps the player online for as long as the page is open. */
export default function StayOnline() {
  const presence = useClient(PresenceService);
  useFeed(useCallback((signal) => presence.stayOnline({}, { signal }), [presence]));
  return null;
}
