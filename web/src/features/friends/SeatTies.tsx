import type { Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { TieButtons } from "./TieButtons";
import { type Change, type Tie, tieTo } from "./ties";
import { useCircle } from "./useCircle";

/** A seat has little room, so the rest is left to the dashboard. */
const AT_A_SEAT: Record<Tie, readonly Change[]> = {
  stranger: ["requestFriend", "blockPlayer"],
  incoming: ["requestFriend", "blockPlayer"],
  outgoing: ["cancelFriendRequest", "blockPlayer"],
  friend: ["blockPlayer"],
  blocked: ["unblockPlayer"],
};

export default function SeatTies({ seat }: { seat: Seat }) {
  const circle = useCircle();
  const player = { id: seat.playerId, name: seat.name };
  return circle && <TieButtons player={player} changes={AT_A_SEAT[tieTo(player.id, circle)]} />;
}
