import { type RefObject, useEffect } from "react";
import { useReducedMotion } from "@/lib/useMediaQuery";
import type { Input } from "./useInput";

/** Scrolls to the things that can be picked, if none of them is in sight. */
export function useSight(table: RefObject<HTMLElement | null>, { moves, draft }: Input) {
  const still = useReducedMotion();
  const step = draft?.done.length;

  useEffect(() => {
    const tray = table.current?.querySelector("[data-tray]");
    if (!table.current || !tray || moves.length === 0) return;
    const things = [...table.current.querySelectorAll("[data-offered]")].filter(
      (thing) => !tray.contains(thing),
    );
    const { top } = tray.getBoundingClientRect();
    const isBelow = (thing: Element) => thing.getBoundingClientRect().bottom > top;
    const isAbove = (thing: Element) => thing.getBoundingClientRect().top < 0;
    // Someone who has scrolled on, to the chat or the log, is not pulled back when their turn comes.
    const isOutOfSight = (thing: Element) =>
      isBelow(thing) || (step !== undefined && isAbove(thing));
    if (top < 0 || !things.every(isOutOfSight)) return;
    things[0]?.scrollIntoView({ block: "nearest", behavior: still ? "auto" : "smooth" });
  }, [table, moves, step, still]);
}
