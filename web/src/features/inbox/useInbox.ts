import { useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useEffect } from "react";
import { useBackend, useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { useStore } from "@/lib/useStore";

const PAGE_SIZE = 30;
const LISTS = ["inbox"];

/** The inbox's newest update, which has the unread count. */
export function useInboxStream() {
  const client = useClient(MessageService);
  return useStream(useCallback((signal) => client.watchInbox({}, { signal }), [client]));
}

/** Reads the lists on the screen again whenever the inbox changes. */
export function useLiveLists() {
  const queries = useQueryClient();
  const stream = useInboxStream();
  useEffect(() => {
    if (!stream.latest) return;
    // A read that is under way may have begun before the change.
    const lists = { queryKey: LISTS };
    queries.cancelQueries(lists).then(() => queries.invalidateQueries(lists));
  }, [queries, stream.latest]);
  return stream;
}

/** A paged list of the player's own, which `useLiveLists` keeps fresh. */
export function usePages<Page extends { nextPageToken: string }>(
  name: string,
  read: (page: { pageSize: number; pageToken: string }) => Promise<Page>,
) {
  const owner = useStore(useBackend().identity.player)?.id;
  return useInfiniteQuery({
    queryKey: [...LISTS, owner, name],
    queryFn: ({ pageParam }) => read({ pageSize: PAGE_SIZE, pageToken: pageParam }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextPageToken || undefined,
  });
}
