import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import type { Point } from "./touch";

/** The side of a cell in the stylesheet. Zooming scales the grid, so no cell is laid out again. */
const DRAWN_PX = 32;
const LARGEST_PX = 64;
const LARGEST_FITTED_PX = 44;
/** A board that would need smaller cells to fit is panned instead. */
const SMALLEST_FITTED_PX = 18;
const PANNED_PX = 28;

export interface Zoom {
  /** Scales the cells, keeping what is under `centre`, or else the middle, in its place. */
  by(factor: number, centre?: Point): void;
  fit(): void;
}

/** Sizes the sheet in `viewport` and the grid in that, with no render, so that a pinch is smooth. */
export function useZoom(viewport: RefObject<HTMLElement | null>, width: number, height: number) {
  const [isLarge, setLarge] = useState(false);

  const zoom = useMemo(() => {
    let side = DRAWN_PX;
    function fitted(box: HTMLElement) {
      const across = (box.parentElement?.clientWidth ?? 0) / width;
      const down = Number.parseFloat(getComputedStyle(box).maxHeight) / height;
      return Math.floor(Math.min(across, down, LARGEST_FITTED_PX));
    }
    function resize(choose: (fitted: number) => number, centre?: Point) {
      const box = viewport.current;
      const sheet = box?.firstElementChild;
      const grid = sheet?.firstElementChild;
      if (!box || !(sheet instanceof HTMLElement) || !(grid instanceof HTMLElement)) return;
      const frame = box.getBoundingClientRect();
      const { x, y } = centre ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
      const before = sheet.getBoundingClientRect();
      const whole = fitted(box);
      side = Math.max(Math.min(whole, SMALLEST_FITTED_PX), Math.min(choose(whole), LARGEST_PX));
      // Whole pixels keep all cells alike.
      const shown = Math.round(side);
      sheet.style.width = `${shown * width}px`;
      sheet.style.height = `${shown * height}px`;
      grid.style.width = `${DRAWN_PX * width}px`;
      grid.style.scale = String(shown / DRAWN_PX);
      const after = sheet.getBoundingClientRect();
      box.scrollLeft += after.x + ((x - before.x) / before.width) * after.width - x;
      box.scrollTop += after.y + ((y - before.y) / before.height) * after.height - y;
      setLarge(whole < PANNED_PX || shown > whole);
    }
    return {
      by: (factor: number, centre?: Point) => resize(() => side * factor, centre),
      fit: () => resize((whole) => whole),
      reset: () => resize((whole) => (whole < SMALLEST_FITTED_PX ? PANNED_PX : whole)),
    };
  }, [viewport, width, height]);

  // Only a new width counts: a phone's height changes whenever its address bar slides away.
  useLayoutEffect(() => {
    const room = viewport.current?.parentElement;
    if (!room) return;
    let known = room.clientWidth;
    zoom.reset();
    const observer = new ResizeObserver(() => {
      if (room.clientWidth !== known) requestAnimationFrame(zoom.reset);
      known = room.clientWidth;
    });
    observer.observe(room);
    return () => observer.disconnect();
  }, [viewport, zoom]);

  return { zoom, isLarge };
}
