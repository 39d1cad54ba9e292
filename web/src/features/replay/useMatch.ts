import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { messages } from "@/games/messages";
import { seatNames } from "@/games/wording";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { type Match, MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { ShapeError } from "@/lib/shape";

export function useMatch(matchId: string) {
  const matches = useClient(MatchService);
  return useQuery({
    queryKey: ["match", matchId],
    async queryFn() {
      const { match } = await matches.getMatch({ matchId });
      if (!match) throw new ShapeError("the match is missing");
      return match;
    },
    staleTime: ({ state }) => (state.data?.ending ? Number.POSITIVE_INFINITY : 0),
  });
}

/** The journal holds no names. A seat goes by its number if `accounts` has none either. */
export function useSeatNames({ seats }: Match): string[] {
  const accounts = useClient(AccountService);
  const ids = seats.flatMap(({ occupant }) => (occupant.case === "playerId" ? occupant.value : []));
  const { data } = useQuery({
    queryKey: ["players", ids],
    queryFn: () => accounts.getPlayers({ playerIds: [...new Set(ids)] }),
  });
  const occupants = seats.map(({ occupant }, seat) => {
    if (occupant.case === "bot") return { name: "", bot: occupant.value };
    const name = data?.players.find(({ id }) => id === occupant.value)?.name ?? "";
    // People who shared a screen have one id between them.
    const repeated = seats.slice(0, seat).some((other) => other.occupant.value === occupant.value);
    return { name: name && repeated ? `${name} ${seat + 1}` : name, bot: "" };
  });
  return seatNames(occupants, useText(messages));
}
