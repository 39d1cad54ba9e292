import type { Pile } from "@/gen/games/lawine";
import { Piece } from "@/ui/Piece";
import { seatColour } from "@/ui/seats";

/** The side of a cell, in the picture's units. */
export const CELL = 100;
export const STONE = 14;

export function centre(index: number, columns: number) {
  return { x: ((index % columns) + 0.5) * CELL, y: (Math.floor(index / columns) + 0.5) * CELL };
}

/** Spots in a ring around a tile's centre. */
function ring(count: number) {
  const radius = 13 + 3 * Math.min(count, 6);
  const start = count === 3 ? -Math.PI / 2 : (-3 * Math.PI) / 4;
  return Array.from({ length: count }, (_, spot) => {
    const angle = start + (2 * Math.PI * spot) / count;
    return {
      spot,
      x: radius * Math.cos(angle),
      y: radius * Math.sin(angle) + (count === 3 ? 4 : 0),
    };
  });
}

interface Props {
  x: number;
  y: number;
  pile: Pile;
  capacity: number;
  /** The class for a stone, by its number on the tile. */
  stoneClass?(spot: number): string | undefined;
}

/** A cell with a hollow for each stone that it takes to burst. */
export function Tile({ x, y, pile: { owner, stones }, capacity, stoneClass }: Props) {
  const face = { x: -46, y: -46, width: 92, height: 92, rx: 15 };
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect {...face} y="-42" fill="#0005" />
      <rect {...face} fill={owner === null ? "#4b8170" : "#fff8e7"} />
      {owner !== null && <rect {...face} opacity="0.48" style={{ fill: seatColour(owner) }} />}
      {ring(Math.max(capacity, stones)).map(({ spot, ...at }) =>
        owner !== null && spot < stones ? (
          <Piece key={spot} seat={owner} radius={STONE} className={stoneClass?.(spot)} {...at} />
        ) : (
          <circle key={spot} cx={at.x} cy={at.y} r="7" fill="#1c100652" />
        ),
      )}
    </g>
  );
}
