import { useCallback } from "react";
import { useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { ChatService } from "@/gen/parlour/messaging/v1/chat_pb";

/** A table's chat, live. */
export function useChat(roomId: string) {
  const client = useClient(ChatService);
  return useStream(
    useCallback((signal) => client.watchChat({ roomId }, { signal }), [client, roomId]),
  );
}
