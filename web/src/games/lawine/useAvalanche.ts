import { useEffect, useMemo, useState } from "react";
import type { Avalanche } from "@/gen/games/lawine";
import { type Step, stepsOf } from "./avalanche";

/** Walks through an avalanche's steps. `step` is absent once it is over; wave 0 is the placing. */
export function useAvalanche(avalanche: Avalanche | undefined, size: number) {
  const steps = useMemo(() => (avalanche ? stepsOf(avalanche, size) : []), [avalanche, size]);
  const [reached, setReached] = useState<{ steps: Step[]; wave: number }>();

  useEffect(() => {
    let elapsed = 0;
    const timers = steps.map(({ ms }, index) => {
      elapsed += ms;
      return setTimeout(() => setReached({ steps, wave: index + 1 }), elapsed);
    });
    return () => timers.forEach(clearTimeout);
  }, [steps]);

  const wave = reached?.steps === steps ? reached.wave : 0;
  return { wave, step: steps[wave] };
}
