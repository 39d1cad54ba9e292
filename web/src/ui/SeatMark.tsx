import { seatColour, seatShape } from "./seats";

/** A seat's colour and shape, to stand beside its name. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="-1.2 -1.2 2.4 2.4"
      width="1.15em"
      height="1.15em"
      style={{ flex: "none", verticalAlign: "-0.2em" }}
    >
      <path
        d={seatShape(seat)}
        fill={seatColour(seat)}
        stroke="var(--on-seat)"
        strokeWidth="0.14"
        strokeLinejoin="round"
      />
    </svg>
  );
}
