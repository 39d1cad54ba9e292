import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { LobbyService } from "@/gen/parlour/lobby/v1/lobby_pb";

/** The player's challenges and invitations, live. */
export function useOffers() {
  const lobby = useClient(LobbyService);
  return useStream(
    useCallback((signal: AbortSignal) => lobby.watchOffers({}, { signal }), [lobby]),
  );
}
