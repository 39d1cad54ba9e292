import type { Occupant } from "@/games/wording";
import type { MatchSeat } from "@/gen/parlour/rooms/v1/matches_pb";

export function playersAmong(seats: readonly MatchSeat[]): string[] {
  const ids = seats.flatMap(({ occupant }) => (occupant.case === "playerId" ? occupant.value : []));
  return [...new Set(ids)];
}

/**
 * A match's seats, for `seatNames`. The journal holds no names, so `players` is what `GetPlayers`
 * answered. Without an answer a seat goes by its number, and isn't taken for a deleted player's.
 *
 * People who shared a screen have one id between them, and its owner may have had any of their
 * seats. So these go by `ownNames`, where the tab saw the match, and otherwise by their numbers.
 */
export function occupants(
  seats: readonly MatchSeat[],
  players: readonly { id: string; name: string }[] | undefined,
  ownNames: readonly string[] = [],
): Occupant[] {
  return seats.map(({ occupant }, seat) => {
    if (occupant.case === "bot") return { name: "", bot: occupant.value };
    const name = players?.find(({ id }) => id === occupant.value)?.name ?? "";
    const isShared = seats.filter((other) => other.occupant.value === occupant.value).length > 1;
    const playerId = players && occupant.value;
    if (!name || !isShared) return { name, bot: "", playerId };
    return { name: ownNames[seat] ?? "", bot: "", playerId, screenOwner: name };
  });
}
