import type { ReactNode, SVGProps } from "react";
import { seatColour, seatShape } from "@/ui/seats";
import type { Disc } from "./discs";

/** The side of a cell, in the picture's units. */
export const CELL = 100;
export const RIM = 18;
const HOLE = 40;

export const centre = (index: number) => (index + 0.5) * CELL;

/** The wooden frame, with its children seen through the holes. */
export function Rack(props: { columns: number; rows: number; children: ReactNode }) {
  const { columns, rows, children } = props;
  const [width, height] = [columns * CELL, rows * CELL];
  const holes = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [centre(index % columns), centre(Math.floor(index / columns))];
    return `M${x - HOLE} ${y}a${HOLE} ${HOLE} 0 1 0 ${2 * HOLE} 0a${HOLE} ${HOLE} 0 1 0 ${-2 * HOLE} 0z`;
  }).join("");
  const corner = (x: number, y: number) => `a${RIM} ${RIM} 0 0 1 ${x * RIM} ${y * RIM}`;
  const outline = `M0 ${-RIM}h${width}${corner(1, 1)}v${height}${corner(-1, 1)}h${-width}${corner(-1, -1)}v${-height}${corner(1, -1)}z`;
  return (
    <>
      <path d={outline} fill="#0005" transform="translate(0 10)" />
      <path d={outline} fill="var(--felt-deep)" />
      {children}
      <path
        d={outline + holes}
        fill="#e9d3a4"
        fillRule="evenodd"
        stroke="#a47a42"
        strokeWidth="4"
      />
    </>
  );
}

/** A disc, stamped with its seat's shape. Other props go to a group. */
export function DiscPiece({ disc, ...group }: { disc: Disc } & SVGProps<SVGGElement>) {
  return (
    <g transform={`translate(${centre(disc.column)} ${centre(disc.row)})`}>
      <g {...group}>
        <circle r="43" fill={seatColour(disc.seat)} />
        <circle r="32" fill="none" stroke="#0002" strokeWidth="3" />
        <path d={seatShape(disc.seat)} transform="scale(18)" fill="var(--on-seat)" opacity=".6" />
      </g>
    </g>
  );
}
