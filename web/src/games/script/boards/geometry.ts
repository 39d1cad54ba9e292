import type { BoardSheet, CellSheet } from "@/gen/games/script";

/** A cell's centre. The unit is the width of a cell. */
export interface Site {
  cell: CellSheet;
  x: number;
  y: number;
}

export interface Geometry {
  sites: Site[];
  width: number;
  height: number;
}

const HEX_HEIGHT = 2 / Math.sqrt(3);
/** A map's places are wider than they are tall. */
const PLACE_HEIGHT = 0.75;
/** Two places that nearly touch must not blow the whole map up. */
const WIDEST_MAP = 30;

export function geometryOf({ form, cells }: BoardSheet): Geometry {
  if (form === "map") return framed(mapSites(cells), PLACE_HEIGHT);
  const sites = cells.map((cell) => {
    const [x, y] = cell.position ?? [0, 0];
    return form === "hex" ? { cell, x: x + y / 2, y: y * HEX_HEIGHT * 0.75 } : { cell, x, y };
  });
  return framed(sites, form === "hex" ? HEX_HEIGHT : 1);
}

function rangeOf(values: number[]): [least: number, span: number] {
  const least = Math.min(...values);
  return [least, Math.max(...values) - least];
}

function framed(sites: Site[], cellHeight: number): Geometry {
  const [left, width] = rangeOf(sites.map(({ x }) => x));
  const [top, height] = rangeOf(sites.map(({ y }) => y));
  return {
    sites: sites.map(({ cell, x, y }) => ({
      cell,
      x: x - left + 0.5,
      y: y - top + cellHeight / 2,
    })),
    width: width + 1,
    height: height + cellHeight,
  };
}

/** A designer's positions may have any scale. Places without one form a ring, or rows below. */
function mapSites(cells: CellSheet[]): Site[] {
  const given = cells.flatMap((cell) =>
    cell.position ? [{ cell, x: cell.position[0], y: cell.position[1] }] : [],
  );
  const loose = cells.filter(({ position }) => !position);
  if (given.length === 0) return loose.length <= 12 ? ring(loose) : rows(loose, 0);
  const [left, width] = rangeOf(given.map(({ x }) => x));
  const [top, height] = rangeOf(given.map(({ y }) => y));
  const unit = Math.max(leastGap(given), Math.max(width, height) / WIDEST_MAP) || 1;
  const sites = given.map(({ cell, x, y }) => ({
    cell,
    x: (x - left) / unit,
    y: ((y - top) / unit) * PLACE_HEIGHT,
  }));
  return [...sites, ...rows(loose, (height / unit) * PLACE_HEIGHT + 1)];
}

/** How near two places come, along the axis on which they are further apart. */
function leastGap(sites: Site[]): number {
  const sorted = sites.toSorted((a, b) => a.x - b.x);
  let least = Number.POSITIVE_INFINITY;
  for (const [nth, { x, y }] of sorted.entries()) {
    for (let next = nth + 1, other = sorted[next]; other; other = sorted[++next]) {
      if (other.x - x >= least) break;
      least = Math.min(least, Math.max(other.x - x, Math.abs(other.y - y)));
    }
  }
  return Number.isFinite(least) ? least : 1;
}

function ring(cells: CellSheet[]): Site[] {
  const turn = (2 * Math.PI) / cells.length;
  const radius = cells.length > 1 ? 0.8 / Math.sin(turn / 2) : 0;
  return cells.map((cell, nth) => ({
    cell,
    x: radius * Math.sin(nth * turn),
    y: -radius * Math.cos(nth * turn) * PLACE_HEIGHT,
  }));
}

/** Back and forth, so that a track's next place is always beside the last. */
function rows(cells: CellSheet[], top: number): Site[] {
  const columns = Math.ceil(Math.sqrt(cells.length));
  return cells.map((cell, nth) => {
    const row = Math.floor(nth / columns);
    const column = row % 2 === 0 ? nth % columns : columns - 1 - (nth % columns);
    return { cell, x: column * 1.1, y: top + row };
  });
}

/** The index of the nearest site in a direction, of which straight ahead counts as nearer. */
export function siteTowards(sites: Site[], from: Site, [dx, dy]: [number, number]): number {
  let [best, least] = [-1, Number.POSITIVE_INFINITY];
  for (const [index, { x, y }] of sites.entries()) {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
    const distance = ahead + 2 * aside;
    if (ahead > 0.01 && distance < least) [best, least] = [index, distance];
  }
  return best;
}
