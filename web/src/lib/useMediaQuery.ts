import { useMemo } from "react";
import type { Watchable } from "./store";
import { useStore } from "./useStore";

function watchMedia(query: string): Watchable<boolean> {
  const media = matchMedia(query);
  return {
    get: () => media.matches,
    subscribe(listener) {
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
  };
}

export function useMediaQuery(query: string): boolean {
  return useStore(useMemo(() => watchMedia(query), [query]));
}

export function useReducedMotion(): boolean {
  return useMediaQuery("(prefers-reduced-motion: reduce)");
}
