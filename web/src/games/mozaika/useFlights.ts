import { type RefObject, useLayoutEffect } from "react";

const FLIGHT = {
  /** Tiles wait over their workshop for a moment, so that the eye finds them. */
  pick: { duration: 800, hold: 0.3, stagger: 45 },
  wall: { duration: 320, hold: 0, stagger: 0 },
};

/**
 * Whenever `beat` changes, each piece with `data-from` flies in from the `data-spot` of that name.
 * Pieces are laid out where they land, so without a beat nothing needs undoing.
 */
export function useFlights(board: RefObject<HTMLElement | null>, beat: string | undefined) {
  useLayoutEffect(() => {
    const table = board.current;
    if (beat === undefined || !table) return;
    const flights = [...table.querySelectorAll<HTMLElement>("[data-from]")].map((piece, order) => {
      const name = piece.dataset.from ?? "";
      const from = table.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();
      if (!from) return undefined;
      const to = piece.getBoundingClientRect();
      const x = (from.left + from.right - to.left - to.right) / 2;
      const y = (from.top + from.bottom - to.top - to.bottom) / 2;
      const { duration, hold, stagger } = FLIGHT[name.startsWith("row") ? "wall" : "pick"];
      const start = { translate: `${x}px ${y}px`, scale: 1.15 };
      return piece.animate(
        [start, { ...start, offset: hold, easing: "ease-in-out" }, { translate: "0 0", scale: 1 }],
        { duration, delay: order * stagger, fill: "backwards" },
      );
    });
    return () => {
      for (const flight of flights) flight?.cancel();
    };
  }, [board, beat]);
}
