import { useEffect, useState } from "react";

const TICK_MS = 250;

const secondsUntil = (deadline: number) => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));

export function useSecondsUntil(deadline: number): number {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(deadline)), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return secondsUntil(deadline);
}
