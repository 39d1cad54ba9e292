import type { Client } from "@connectrpc/connect";
import { useMutation } from "@tanstack/react-query";
import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { useGameName } from "@/games/useCatalog";
import { LobbyService } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { paceOf } from "../pace/pace";
import { usePaceWords } from "../pace/usePaceWords";
import { messages } from "./messages";
import type { QueueChoice } from "./queues";

export type Call = (lobby: Client<typeof LobbyService>) => Promise<unknown>;

/** Who waits, live. It also holds the player's own place. */
export function usePlaces() {
  const lobby = useClient(LobbyService);
  return useStream(useCallback((signal: AbortSignal) => lobby.watchLobby({}, { signal }), [lobby]));
}

/** Makes any call to the lobby. Its effect arrives on the streams. */
export function useLobbyCall() {
  const lobby = useClient(LobbyService);
  return useMutation({ mutationFn: (call: Call) => call(lobby) });
}

/** The game, the number of players, the pace and any house rules, in a line. */
export function useQueueName(queue: QueueChoice | undefined): string {
  const t = useText(messages);
  const game = useGameName(queue?.game ?? "");
  const pace = usePaceWords().name(paceOf(queue?.pace));
  return [game, t("players", { count: queue?.seats ?? 0 }), pace, queue?.variant]
    .filter(Boolean)
    .join(" · ");
}
