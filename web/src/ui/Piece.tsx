import type { SVGProps } from "react";
import { seatColour, seatShape } from "./seats";

interface Props extends SVGProps<SVGGElement> {
  seat: number;
  x: number;
  y: number;
  radius: number;
}

/** A seat's shape as a playing piece, for use inside an `<svg>`. Other props go to a group. */
export function Piece({ seat, x, y, radius, ...group }: Props) {
  return (
    <g transform={`translate(${x} ${y}) scale(${radius})`}>
      <g strokeWidth="0.13" strokeLinejoin="round" {...group}>
        <path d={seatShape(seat)} fill="#0004" transform="translate(0 .22)" />
        <path d={seatShape(seat)} fill={seatColour(seat)} stroke="var(--on-seat)" />
        <ellipse cx="-.2" cy="-.3" rx=".3" ry=".16" fill="#fff9" transform="rotate(-20)" />
      </g>
    </g>
  );
}
