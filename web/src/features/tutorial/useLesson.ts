import { useEffect, useMemo, useReducer } from "react";
import type { GameModule } from "@/games/contract";
import { durationOf, readPosition } from "@/games/position";
import { ShapeError } from "@/lib/shapeError";
import { advance, begin, type Input, isWatching, type Progress } from "./lesson";
import type { Rehearsal } from "./useRehearsal";

/** Slower than a real match, since the learner is reading too. */
const PAUSE_BETWEEN_MOVES_MS = 900;

/** Walks through a rehearsal's steps, and plays watched moves out. */
export function useLesson({ script: { steps }, positions }: Rehearsal, module: GameModule) {
  const [progress, send] = useReducer(
    (now: Progress, input: Input) => advance(steps, now, input),
    steps,
    begin,
  );
  const read = useMemo(
    () => positions.map((source, position) => readPosition(module, { ...source, position })),
    [positions, module],
  );
  const position = read[progress.position];
  if (!position) throw new ShapeError(`position ${progress.position} is missing`);

  const watching = isWatching(steps, progress);
  useEffect(() => {
    if (!watching) return;
    const showing = durationOf(module, position);
    const timer = setTimeout(() => send({ kind: "tick" }), showing + PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [watching, position, module]);

  const previous = progress.moved ? read[progress.position - 1]?.view : undefined;
  return { progress, send, position, previous };
}
