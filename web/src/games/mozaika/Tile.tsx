import type { CSSProperties, SVGProps } from "react";
import { MARKER } from "./marker";
import type { Piece } from "./shapes";
import styles from "./Tile.module.css";

const CREAM = "#fff6df";

/** Each glaze has a motif of its own, drawn round 0,0: waves, a sun, a flower, a leaf, a star. */
const LOOKS: Record<Piece, { glaze: string; edge: string; ink: string; motif: string }> = {
  B: {
    glaze: "#2673c4",
    edge: "#174a85",
    ink: CREAM,
    motif: [-9.5, -1.5, 6.5]
      .map((y) => `M-13 ${y}q3.25-5 6.5 0t6.5 0 6.5 0 6.5 0v3.4q-3.25 5-6.5 0t-6.5 0-6.5 0-6.5 0z`)
      .join(""),
  },
  Y: {
    glaze: "#f5bd33",
    edge: "#b57d12",
    ink: "#7a4308",
    motif:
      "M0-5.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM0-14l2.6 6.5h-5.2zM0 14l2.6-6.5h-5.2z" +
      "M-14 0l6.5 2.6v-5.2zM14 0l-6.5 2.6v-5.2zM10-10l-2.8 6.5-3.7-3.7zM-10-10l2.8 6.5 3.7-3.7z" +
      "M10 10l-2.8-6.5-3.7 3.7zM-10 10l2.8-6.5 3.7 3.7z",
  },
  R: {
    glaze: "#d2452f",
    edge: "#8f2617",
    ink: CREAM,
    motif:
      "M-5-5a5.6 5.6 0 1110 0 5.6 5.6 0 110 10 5.6 5.6 0 11-10 0 5.6 5.6 0 110-10z" +
      "M0-3.6a3.6 3.6 0 100 7.2 3.6 3.6 0 000-7.2z",
  },
  G: {
    glaze: "#4fae6c",
    edge: "#2b7545",
    ink: "#10402a",
    motif: "M-12 12C-14-4-4-13 12-12 13 4 4 14-12 12zM-9 9L7-7-6.6 9z",
  },
  V: {
    glaze: "#5f3596",
    edge: "#391c60",
    ink: "#ead7ff",
    motif: "M0-14.5Q3-3 14.5 0 3 3 0 14.5-3 3-14.5 0-3-3 0-14.5zM0-3L3 0 0 3-3 0z",
  },
  [MARKER]: {
    glaze: CREAM,
    edge: "#c4962b",
    ink: "#7a4308",
    motif: "M-6-6l5-5h4.5V7H7v4H-6V7h4.5V-5l-2.4 2z",
  },
};

interface Props extends SVGProps<SVGSVGElement> {
  piece: Piece;
  /** Only a sketch, as on a wall cell that waits for its tile. */
  sketch?: boolean;
}

/** A decorative tile, or the round first-player marker. */
export function Tile({ piece, sketch, ...svg }: Props) {
  const { glaze, edge, ink, motif } = LOOKS[piece];
  const face = { x: -19, y: -19, width: 38, rx: piece === MARKER ? 19 : 6 };
  return (
    <svg aria-hidden="true" viewBox="-20 -20 40 40" {...svg}>
      {sketch ? (
        <g className={styles.sketch} style={{ "--glaze": glaze } as CSSProperties}>
          <rect {...face} height="38" opacity="0.15" />
          <path d={motif} fillRule="evenodd" opacity="0.55" transform="scale(.72)" />
        </g>
      ) : (
        <>
          <rect {...face} height="38" fill={edge} />
          <rect {...face} height="35.5" fill={glaze} stroke={edge} />
          <rect
            x="-17"
            y="-17"
            width="34"
            height="31.5"
            rx={face.rx - 2}
            fill="none"
            stroke="#fff5"
          />
          <path d={motif} fillRule="evenodd" fill={ink} transform="translate(0 -1.2) scale(.92)" />
        </>
      )}
    </svg>
  );
}
