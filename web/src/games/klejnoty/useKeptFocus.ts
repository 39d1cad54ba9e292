import { type FocusEvent, useEffect, useRef } from "react";

/**
 * Buttons come and go as a move is built. When the focused one goes, this hands the focus back to
 * the latest one that is still there. Give the result to the container's `onFocus`.
 */
export function useKeptFocus(): (event: FocusEvent<HTMLElement>) => void {
  const trail = useRef<HTMLElement[]>([]);

  useEffect(() => {
    const lost = trail.current.at(-1)?.isConnected === false;
    trail.current = trail.current.filter((element) => element.isConnected);
    if (lost && document.activeElement === document.body) {
      trail.current.at(-1)?.focus({ preventScroll: true });
    }
  });

  return ({ target }) => {
    trail.current = [...trail.current.filter((element) => element !== target), target];
  };
}
