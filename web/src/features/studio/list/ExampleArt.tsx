import type { ReactNode } from "react";
import { Die } from "@/games/script/counters/Die";
import { lookUp, upTo } from "@/games/script/design";
import { Piece } from "@/ui/Piece";
import { seatColour } from "@/ui/seats";

/** A card's centre, its turn in degrees, and its colour as a seat's. Without one, it is a back. */
type Laid = [x: number, y: number, turn: number, seat?: number];

function cards(...laid: Laid[]) {
  return laid.map(([x, y, turn, seat]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-14" y="-20" width="28" height="40" rx="3" fill="var(--ivory)" stroke="#0006" />
      {seat === undefined ? (
        <rect x="-11.5" y="-17.5" width="23" height="35" rx="1.5" fill="#7d2a20" />
      ) : (
        <>
          <path d="M-14-11v-6a3 3 0 013-3h22a3 3 0 013 3v6z" fill={seatColour(seat)} />
          <Piece seat={seat} x={0} y={4} radius={7} />
        </>
      )}
    </g>
  ));
}

const SIMPLEST = cards([38, 40, 0], [84, 42, -14, 0], [104, 38, 0, 1], [124, 42, 14, 4]);

const ART: Record<string, ReactNode> = {
  draft: cards(
    [30, 43, -18, 2],
    [45, 39, -4, 3],
    [60, 41, 10, 1],
    [104, 41, -10],
    [119, 39, 4],
    [134, 43, 18],
  ),
  deckbuilder: cards([27, 42, 0], [24, 39, 0], [64, 40, 0, 4], [98, 40, 0, 1], [132, 40, 0, 0]),
  tricks: cards([80, 28, 4, 2], [55, 41, -80, 2], [105, 39, 85, 2], [81, 53, -6, 1]),
  coop: [
    cards([80, 36, 0]),
    [28, 50, 110, 132].map((x, seat) => (
      <Piece key={x} seat={seat} x={x} y={seat % 3 ? 52 : 36} radius={9} />
    )),
  ],
  factions: cards(
    [30, 46, -12, 0],
    [55, 39, -6, 1],
    [80, 36, 0],
    [105, 39, 6, 2],
    [130, 46, 12, 3],
  ),
  dice: [5, 2, 6].map((value, nth) => (
    <g
      key={value}
      transform={`translate(${42 + nth * 38} ${nth === 1 ? 33 : 46}) rotate(${nth * 17 - 14})`}
    >
      <Die value={value} x={-14} y={-14} size={28} />
    </g>
  )),
  grid: upTo(15).map((nth) => (
    <g key={nth} transform={`translate(${38 + (nth % 5) * 21} ${19 + Math.floor(nth / 5) * 21})`}>
      <rect x="-9.5" y="-9.5" width="19" height="19" rx="2" fill="#e8d9b0" />
      {(nth * nth) % 7 === 1 && <Piece seat={nth < 7 ? 0 : 2} x={0} y={0} radius={6.5} />}
    </g>
  )),
};

export function ExampleArt({ name }: { name: string }) {
  return (
    <svg viewBox="0 0 160 80" aria-hidden="true">
      {lookUp(ART, name) ?? SIMPLEST}
    </svg>
  );
}
