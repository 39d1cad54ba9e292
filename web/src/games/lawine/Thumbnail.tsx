import type { Pile } from "@/gen/games/lawine";
import { centre, Tile } from "./Tile";

const TILES: [Pile["owner"], stones: number, capacity: number][] = [
  [0, 1, 2],
  [0, 2, 3],
  [null, 0, 3],
  [1, 1, 2],
  [null, 0, 3],
  [0, 3, 4],
  [1, 3, 4],
  [1, 2, 3],
];

export function Thumbnail() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(14 17) scale(.33)">
        {TILES.map(([owner, stones, capacity], index) => {
          const { x, y } = centre(index, 4);
          return (
            <Tile key={`${x} ${y}`} x={x} y={y} pile={{ owner, stones }} capacity={capacity} />
          );
        })}
      </g>
    </svg>
  );
}
