import type { Client } from "@connectrpc/connect";
import type { MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import type { GameModule } from "./contract";
import { readPosition } from "./position";

/** Reads one position of a match from the journal, as a spectator sees it. It never changes. */
export function frameQuery(
  matches: Client<typeof MatchService>,
  module: GameModule,
  matchId: string,
  position: number,
) {
  return {
    queryKey: ["frame", matchId, position],
    queryFn: async () => readPosition(module, await matches.getFrame({ matchId, position })),
    staleTime: Number.POSITIVE_INFINITY,
  };
}
