import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { type Match, MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import { ShapeError } from "@/lib/shapeError";
import { useOccupantNames } from "../table/useOccupantNames";
import { occupants, playersAmong } from "./occupants";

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

export function useSeatNames({ seats }: Match) {
  const accounts = useClient(AccountService);
  const playerIds = playersAmong(seats);
  const { data } = useQuery({
    queryKey: ["players", playerIds],
    queryFn: () => accounts.getPlayers({ playerIds }),
  });
  return useOccupantNames(occupants(seats, data?.players));
}
