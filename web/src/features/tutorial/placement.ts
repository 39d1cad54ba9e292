export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Placement {
  left: number;
  top: number;
  width: number;
  /** How far from the pop-up's left edge its arrow is. */
  arrow: number;
}

const WIDEST = 440;
const ARROW_HEIGHT = 16;
/** Keeps the arrow off the rounded corners. */
const CORNER = 24;

const bottom = ({ y, height }: Box) => y + height;
const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Puts the pop-up under all of the spots, so that it covers none, and points it at the lowest. */
export function place(spots: readonly Box[], stage: Box): Placement {
  const [lowest = stage] = [...spots].sort((a, b) => bottom(b) - bottom(a));
  const width = Math.min(WIDEST, stage.width);
  const centre = lowest.x + lowest.width / 2;
  const left = clamp(centre - width / 2, 0, stage.width - width);
  const arrow = clamp(centre - left, CORNER, width - CORNER);
  return { left, top: bottom(lowest) + ARROW_HEIGHT, width, arrow };
}

/** How far to scroll to see from `top` to `end` of the window. If both don't fit, `end` wins. */
export function scrollToSee(top: number, end: number, windowHeight: number): number {
  return Math.max(Math.min(top, 0), end - windowHeight);
}
