import { create } from "@bufbuild/protobuf";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useEffect } from "react";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { useStream } from "@/api/useStream";
import { FriendService, ListFriendsResponseSchema } from "@/gen/parlour/friends/v1/friends_pb";
import { isDemo } from "@/lib/edition";
import { type Change, type FriendLists, isBlock } from "./relations";

const FRIEND_LISTS = "friend lists";
const REFRESH_MS = 30_000;

/** The player's friends, requests and blocks, read from time to time. A guest has only blocks. */
export function useFriendLists(): FriendLists | undefined {
  const friends = useClient(FriendService);
  const { player, isMember } = useMe();
  return useQuery({
    queryKey: [FRIEND_LISTS, player?.id],
    async queryFn() {
      const pages = await readPages(friends.listFriends);
      return create(ListFriendsResponseSchema, {
        friends: pages.flatMap((page) => page.friends),
        incoming: pages.flatMap((page) => page.incoming),
        outgoing: pages.flatMap((page) => page.outgoing),
        blocked: pages.flatMap((page) => page.blocked),
      });
    },
    enabled: !!player && !isDemo,
    // Every name on a page asks, and nobody else can change a guest's lists.
    staleTime: REFRESH_MS,
    retryOnMount: false,
    refetchInterval: isMember && REFRESH_MS,
  }).data;
}

/** The same, live. While it is in use, `useFriendLists` is live too. */
export function useLiveFriendLists() {
  const friends = useClient(FriendService);
  const queries = useQueryClient();
  const playerId = useMe().player?.id;
  const open = useCallback(
    (signal: AbortSignal) => friends.watchFriends({}, { signal }),
    [friends],
  );
  const { latest, ...feed } = useStream(open);
  const friendLists = latest?.lists;
  useEffect(
    () => void queries.setQueryData([FRIEND_LISTS, playerId], friendLists),
    [queries, playerId, friendLists],
  );
  return { friendLists, ...feed };
}

/** Does something about one player. */
export function useChangeRelation(playerId: string) {
  const friends = useClient(FriendService);
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (change: Change): Promise<unknown> => friends[change]({ playerId }),
    onSettled(_answer, _error, change) {
      // A block changes the names and the tables that the server gives, on any page.
      return queries.invalidateQueries(isBlock(change) ? {} : { queryKey: [FRIEND_LISTS] });
    },
  });
}
