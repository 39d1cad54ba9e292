import type { Client } from "@connectrpc/connect";
import type { MatchService } from "@/gen/parlour/rooms/v1/matches_pb";
import type { GameModule } from "./contract";
import { readPosition } from "./position";

export interface FrameChoice {
  matchId: string;
  position: number;
  /** Whether the match is known to have ended, which opens its private moves and secret roles. */
  ended: boolean;
  /** Whose view it is, in a match that has ended. By default, a spectator's. */
  seat?: number | undefined;
}

/** Reads one position of a match from the journal. Only the match's end changes it. */
export function frameQuery(
  matches: Client<typeof MatchService>,
  module: GameModule,
  { ended, ...request }: FrameChoice,
) {
  return {
    queryKey: ["frame", request, ended],
    queryFn: async () => readPosition(module, await matches.getFrame(request)),
    staleTime: Number.POSITIVE_INFINITY,
  };
}
