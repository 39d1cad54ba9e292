import { useEffect } from "react";
import { retryWhileUnavailable } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { type DirectMessage, MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import type { Watchable } from "@/lib/store";
import { useStore } from "@/lib/useStore";

const pageIsVisible: Watchable<boolean> = {
  get: () => document.visibilityState === "visible",
  subscribe(listener) {
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  },
};

/** Marks a conversation as read, as far as it is shown, unless the tab is in the background. */
export function useMarkRead(playerId: string, newestFirst: DirectMessage[]) {
  const client = useClient(MessageService);
  const visible = useStore(pageIsVisible);
  const position = newestFirst.find(({ unread }) => unread)?.position;

  useEffect(() => {
    if (!visible || position === undefined) return;
    const stop = new AbortController();
    // If it is refused the messages stay unread, which the badge shows.
    retryWhileUnavailable(() => client.markRead({ playerId, position }), stop.signal).catch(
      () => undefined,
    );
    return () => stop.abort();
  }, [client, playerId, position, visible]);
}
