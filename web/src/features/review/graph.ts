import type { Chances } from "@/gen/parlour/experiments/v1/reviews_pb";

type Points = readonly Pick<Chances, "position" | "seats">[];

/** The point for a position of the replay. A move that was taken back has that of the last one before it. */
export function pointAt(points: Points, position: number): number {
  return Math.max(
    0,
    points.findLastIndex((point) => point.position <= position),
  );
}

/** Where a seat's line passes a point, in hundredths of the graph from its top left corner. */
export function placeOf(points: Points, index: number, seat: number) {
  const chance = points[index]?.seats[seat] ?? 0;
  return { x: (100 * index) / Math.max(1, points.length - 1), y: 100 * (1 - chance) };
}

/** A seat's line, as a `<polyline>` takes it. */
export function lineOf(points: Points, seat: number): string {
  const places = points.map((_, index) => placeOf(points, index, seat));
  return places.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(1)}`).join(" ");
}
