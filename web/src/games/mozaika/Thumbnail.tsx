import type { Colour } from "./shapes";
import { Tile } from "./Tile";

/** A corner of a wall. Lower-case cells are still empty. */
const CELLS = [..."BYrgVBYrgVBy"].map((letter, place) => ({
  letter,
  x: 14 + (place % 4) * 25,
  y: 12.5 + Math.floor(place / 4) * 25,
}));

export function Thumbnail() {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 100">
      <rect x="9" y="7.5" width="109" height="84" rx="7" fill="var(--ivory)" />
      {CELLS.map(({ letter, x, y }) => {
        const piece = letter.toUpperCase() as Colour;
        const box = { x, y, width: 24, height: 24 };
        return <Tile key={`${x} ${y}`} piece={piece} sketch={piece !== letter} {...box} />;
      })}
      <g transform="rotate(14 136 34)">
        <Tile piece="R" x="122" y="18" width="29" height="29" />
      </g>
      <g transform="rotate(-10 136 70)">
        <Tile piece="G" x="123" y="55" width="29" height="29" />
      </g>
    </svg>
  );
}
