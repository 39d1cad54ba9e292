import { useMe } from "@/api/useMe";
import type { Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { RelationButtons } from "./RelationButtons";
import { type Change, isBlock, type Relation, relationTo } from "./relations";
import { useFriendLists } from "./useFriendLists";

/** A seat has little room, so the rest is left to the dashboard. */
const AT_A_SEAT: Record<Relation, readonly Change[]> = {
  stranger: ["requestFriend", "blockPlayer"],
  incoming: ["requestFriend", "blockPlayer"],
  outgoing: ["cancelFriendRequest", "blockPlayer"],
  friend: ["blockPlayer"],
  blocked: ["unblockPlayer"],
};

export default function SeatRelationButtons({ seat }: { seat: Seat }) {
  const friendLists = useFriendLists();
  const { isMember } = useMe();
  const player = { id: seat.playerId, name: seat.name };
  if (!friendLists) return null;
  const mayBeFriends = isMember && !seat.guest;
  const changes = AT_A_SEAT[relationTo(player.id, friendLists)];
  return (
    <RelationButtons player={player} changes={mayBeFriends ? changes : changes.filter(isBlock)} />
  );
}
