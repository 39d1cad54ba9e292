import { useEffect, useMemo, useState } from "react";
import type { Avalanche } from "@/gen/games/lawine";
import { type Step, stepsOf } from "./avalanche";

/** Walks through an avalanche's steps. `step` is absent once it is over; wave 0 is the placing. */
export function useAvalanche(avalanche: Avalanche | undefined, size: number) {
  const steps = useMemo(() => (avalanche ? stepsOf(avalanche, size) : []), [avalanche, size]);
  const [reached, setReached] = useState<{ steps: Step[]; wave: number }>();
  const wave = reached?.steps === steps ? reached.wave : 0;
  const step = steps[wave];

  // Each step is timed from when it is drawn, so that a slow device skips none.
  useEffect(() => {
    if (!step) return;
    const timer = setTimeout(() => setReached({ steps, wave: wave + 1 }), step.ms);
    return () => clearTimeout(timer);
  }, [steps, step, wave]);

  return { wave, step };
}
