import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { ChatService } from "@/gen/parlour/messaging/v1/chat_pb";
import { useStream } from "./useStream";

/** A table's chat, live. */
export function useChat(roomId: string) {
  const client = useClient(ChatService);
  return useStream(
    useCallback((signal) => client.watchChat({ roomId }, { signal }), [client, roomId]),
  );
}
