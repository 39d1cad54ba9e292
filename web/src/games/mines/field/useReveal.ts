import { type RefObject, useCallback } from "react";
import type { Cell } from "../shapes";

type Ref = RefObject<HTMLElement | null>;

/** Gives a function that scrolls the board, and if asked the page too, until a cell is in sight. */
export function useReveal(viewport: Ref, grid: Ref) {
  return useCallback(
    ([row, column]: Cell, within: "board" | "page" = "board") => {
      const [box, square] = [viewport.current, grid.current?.children[row]?.children[column]];
      if (!box || !square) return;
      if (within === "page") return square.scrollIntoView({ block: "nearest", inline: "nearest" });
      const [frame, at] = [box.getBoundingClientRect(), square.getBoundingClientRect()];
      if (at.left < frame.left || at.right > frame.right) {
        box.scrollLeft += at.left - frame.left - frame.width / 2;
      }
      if (at.top < frame.top || at.bottom > frame.bottom) {
        box.scrollTop += at.top - frame.top - frame.height / 2;
      }
    },
    [viewport, grid],
  );
}
