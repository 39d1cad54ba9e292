import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { GameService, type RehearseResponse_Position } from "@/gen/parlour/rooms/v1/games_pb";
import { checkSteps } from "./lesson";
import { LEARNER, movesOf, type Script } from "./script";

/** A script, with each position of its match as the server's engine has played it. */
export interface Rehearsal {
  game: string;
  script: Script;
  positions: readonly RehearseResponse_Position[];
}

export function useRehearsal(game: string, load: () => Promise<Script>) {
  const games = useClient(GameService);
  return useQuery({
    queryKey: ["rehearsal", game],
    staleTime: Number.POSITIVE_INFINITY,
    async queryFn(): Promise<Rehearsal> {
      const script = await load();
      const { seats, variant, seed, steps } = script;
      const request = { game, seats, variant, seed, moves: movesOf(steps), seat: LEARNER };
      const { positions } = await games.rehearse(request);
      const legal = positions.map(({ legalMoves }) => legalMoves);
      checkSteps(steps, legal);
      return { game, script, positions };
    },
  });
}
