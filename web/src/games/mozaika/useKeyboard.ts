import { type KeyboardEvent, type RefObject, useEffect } from "react";
import type { Click } from "./clicks";

export type Stage = "waiting" | "picking" | "laying";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ROW_KEYS: Record<string, number | null> = { 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, f: null, F: null };

/** The buttons that carry a move on: heaps of tiles, or the rows that take the held ones. */
function choices(board: HTMLElement | null, stage: Stage): HTMLElement[] {
  return [...(board?.querySelectorAll<HTMLElement>(`[data-stage="${stage}"][tabindex="0"]`) ?? [])];
}

/** Leads a keyboard's focus from tiles to rows and back. Returns the board's key handler. */
export function useKeyboard(
  board: RefObject<HTMLElement | null>,
  stage: Stage,
  onClick: (click: Click) => void,
  putBack: () => void,
) {
  useEffect(() => {
    const focused = document.querySelector(":focus-visible");
    if (board.current?.contains(focused)) choices(board.current, stage)[0]?.focus();
  }, [board, stage]);

  return (event: KeyboardEvent) => {
    if (stage === "waiting" || event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, row] = [ARROWS[event.key], ROW_KEYS[event.key]];
    if (arrow) {
      const buttons = choices(board.current, stage);
      const here = buttons.indexOf(event.target as HTMLElement);
      buttons.at((here + arrow) % buttons.length)?.focus();
    } else if (row !== undefined) onClick({ row });
    else if (event.key === "Escape") putBack();
    else return;
    event.preventDefault();
  };
}
