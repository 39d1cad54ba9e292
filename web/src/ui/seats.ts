/**
 * A circle, a diamond, a square, a triangle, a star, a cross, a heart and an hourglass, each centred
 * on 0,0 with a radius of about 1.
 */
const SHAPES = [
  "M0-.9a.9 .9 0 100 1.8.9 .9 0 000-1.8z",
  "M0-1.05L1.05 0 0 1.05-1.05 0z",
  "M-.8-.8h1.6v1.6h-1.6z",
  "M0-.95L1 .8h-2z",
  "M0-1L.35-.39 1.05-.24 .57.29 .65.99 0 .7-.65.99-.57.29-1.05-.24-.35-.39z",
  "M-.38-.95h.76v.57h.57v.76h-.57v.57h-.76v-.57h-.57v-.76h.57z",
  "M0 .95L-.82.05A.54 .54 0 010-.62 .54 .54 0 01.82.05z",
  "M-.85-.9h1.7L.3 0 .85.9h-1.7L-.3 0z",
] as const;

/** The SVG path that tells a seat apart without its colour. */
export function seatShape(seat: number): string {
  return SHAPES[seat % SHAPES.length] ?? SHAPES[0];
}

export function seatColour(seat: number): string {
  return `var(--seat-${seat % SHAPES.length})`;
}
