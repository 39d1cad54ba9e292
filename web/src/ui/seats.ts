/** A circle, a diamond, a square and a triangle, each centred on 0,0 with a radius of about 1. */
const SHAPES = [
  "M0-.9a.9 .9 0 100 1.8.9 .9 0 000-1.8z",
  "M0-1.05L1.05 0 0 1.05-1.05 0z",
  "M-.8-.8h1.6v1.6h-1.6z",
  "M0-.95L1 .8h-2z",
] as const;

/** The SVG path that tells a seat apart without its colour. */
export function seatShape(seat: number): string {
  return SHAPES[seat % SHAPES.length] ?? SHAPES[0];
}

export function seatColour(seat: number): string {
  return `var(--seat-${seat % SHAPES.length})`;
}
