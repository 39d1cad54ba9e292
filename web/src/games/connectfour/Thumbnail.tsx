import { discsOf } from "./discs";
import { DiscPiece, Rack } from "./Rack";

const DISCS = discsOf(["....X..", "...XO..", "..XOO..", ".XOOXX."]);

export function Thumbnail() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="translate(20.5 16) scale(.17)">
        <Rack columns={7} rows={4}>
          {DISCS.map((disc) => (
            <DiscPiece key={`${disc.row} ${disc.column}`} disc={disc} />
          ))}
        </Rack>
      </g>
    </svg>
  );
}
