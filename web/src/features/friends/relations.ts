import type { ListFriendsResponse } from "@/gen/parlour/friends/v1/friends_pb";

export type FriendLists = ListFriendsResponse;

/** What another player is to the viewer. */
export type Relation = "friend" | "incoming" | "outgoing" | "blocked" | "stranger";

/** The calls that change a relation. Each is also the key of its button's label. */
export type Change =
  | "requestFriend"
  | "acceptFriend"
  | "declineFriend"
  | "cancelFriendRequest"
  | "removeFriend"
  | "blockPlayer"
  | "unblockPlayer";

export const CHANGES: Record<Relation, readonly Change[]> = {
  friend: ["removeFriend", "blockPlayer"],
  incoming: ["acceptFriend", "declineFriend", "blockPlayer"],
  outgoing: ["cancelFriendRequest", "blockPlayer"],
  blocked: ["unblockPlayer"],
  stranger: ["requestFriend", "blockPlayer"],
};

/** Only these need no account, on either side. */
export const isBlock = (change: Change) => change === "blockPlayer" || change === "unblockPlayer";

export function relationTo(playerId: string, friendLists: FriendLists): Relation {
  if (friendLists.friends.some(({ player }) => player?.id === playerId)) return "friend";
  const lists = ["blocked", "incoming", "outgoing"] as const;
  return lists.find((list) => friendLists[list].some(({ id }) => id === playerId)) ?? "stranger";
}
