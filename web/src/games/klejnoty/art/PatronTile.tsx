import type { Patron } from "@/gen/games/klejnoty";
import { counted } from "../gems";
import { Jewel } from "./Jewel";
import { LOOKS } from "./looks";

/** A crown, a feathered cap, a mitre, a turban and a veiled cone. */
const HATS = [
  "M-9-7l-2-11 6 5 5-8 5 8 6-5-2 11z",
  "M-13-6q0-10 14-9 4-8 13-8-2 7-8 9 6 2 5 8z",
  "M-8-6q-3-10 8-18 11 8 8 18z",
  "M-9-5q-8-12 7-14l2-4 2 4q15 2 7 14-9-6-18 0z",
  "M-8-5L8-24q9 12 8 30-6-12-8-22v10z",
];
const ROBES = ["#7d2a3a", "#34507f"];

export function PatronTile({ number, patron }: { number: number; patron: Patron }) {
  const needs = counted(patron.needs);
  const pitch = Math.min(31, 92 / needs.length);
  return (
    <svg aria-hidden="true" viewBox="0 0 100 84">
      <rect width="100" height="84" rx="12" fill="#e9b949" />
      <rect x="2.5" y="2.5" width="95" height="79" rx="10" fill={ROBES[number % ROBES.length]} />
      <g transform="translate(68 27) scale(.92)">
        <path d="M-20 23q1-13 15-14h10q14 1 15 14z" fill="#e9b949" />
        <ellipse rx="8" ry="10" fill="#fff0d2" />
        <path d={HATS[number % HATS.length]} fill="#e9b949" />
      </g>
      <path d="M2.5 49h95v22.5a10 10 0 01-10 10h-75a10 10 0 01-10-10z" fill="#fff0d2" />
      <text
        x="12"
        y="37"
        fill="#fff8e7"
        fontFamily="var(--font-display)"
        fontSize="32"
        fontWeight="700"
      >
        {patron.points}
      </text>
      {needs.map(({ gem, count }, index) => {
        const x = 50 + (index - (needs.length - 1) / 2) * pitch;
        // Each stone lies on a little card, since it is cards that a patron asks for.
        return (
          <g key={gem} transform={`translate(${x} 62) scale(${pitch / 31})`}>
            <rect
              x="-14"
              y="-17"
              width="28"
              height="34"
              rx="3"
              fill={LOOKS[gem].light}
              stroke={LOOKS[gem].dark}
            />
            <Jewel gem={gem} count={count} radius={12.5} />
          </g>
        );
      })}
    </svg>
  );
}
