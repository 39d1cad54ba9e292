import type { Occupant } from "@/games/wording";
import type { MatchSeat } from "@/gen/parlour/rooms/v1/matches_pb";

export function playersAmong(seats: readonly MatchSeat[]): string[] {
  const ids = seats.flatMap(({ occupant }) => (occupant.case === "playerId" ? occupant.value : []));
  return [...new Set(ids)];
}

/**
 * A match's seats, for `seatNames`. `players` is what `GetPlayers`
 * answered. Without an answer a seat goes by its number, and isn't taken for a deleted player's.
 *
 * People who shared a screen have one id between them, and its owner may have had any of their
 * seats. So these go by the names that they had at the table, or else by their numbers.
 */
export function occupants(
  seats: readonly MatchSeat[],
  players: readonly { id: string; name: string; registered?: boolean }[] | undefined,
): Occupant[] {
  return seats.map(({ occupant, name: atTable }) => {
    if (occupant.case === "bot") return { name: "", bot: occupant.value };
    const player = players?.find(({ id }) => id === occupant.value);
    const name = player?.name ?? "";
    const isShared = seats.filter((other) => other.occupant.value === occupant.value).length > 1;
    const person = {
      bot: "",
      playerId: players && occupant.value,
      guest: player?.registered === false,
    };
    if (!name || !isShared) return { ...person, name };
    return { ...person, name: atTable, screenOwner: name };
  });
}
