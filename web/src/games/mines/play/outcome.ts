import { EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Run } from "@/gen/parlour/rooms/v1/runs_pb";

export function outcomeOf(run: Run | undefined): "won" | "lost" | "stopped" | undefined {
  if (!run?.ending) return undefined;
  if (run.ending.reason !== EndReason.PLAYED_OUT) return "stopped";
  return run.ending.scores[0] === 1 ? "won" : "lost";
}
