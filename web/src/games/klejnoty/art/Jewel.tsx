import type { Gem } from "../gems";
import { LOOKS } from "./looks";

interface JewelProps {
  gem: Gem;
  x?: number;
  y?: number;
  radius?: number;
  /** Written on the stone, in place of its facets. */
  count?: number;
}

/** A cut stone, for use inside an `<svg>`. */
export function Jewel({ gem, x = 0, y = 0, radius = 10, count }: JewelProps) {
  const { outline, facets, light, body, dark, ink } = LOOKS[gem];
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 10})`} strokeLinejoin="round">
      <path d={outline} fill="none" stroke="#fff8e7" strokeWidth="2.6" />
      <path d={outline} fill={body} stroke={dark} strokeWidth="0.9" />
      {count === undefined ? (
        <path d={facets} fill="none" stroke={ink} strokeWidth="0.6" opacity="0.55" />
      ) : (
        <text
          y={gem === "W" ? 3.4 : 4.4}
          fill={ink}
          fontSize={count > 9 ? 10 : 13}
          fontWeight="800"
          textAnchor="middle"
        >
          {count}
        </text>
      )}
      {count === undefined && (
        <path d="M-3-6l.8 2.2 2.2.8-2.2.8L-3 0l-.8-2.2L-6-3l2.2-.8z" fill={light} />
      )}
    </g>
  );
}

/** A stone that stands in a line of text. */
export function GemIcon({ gem, count }: { gem: Gem; count?: number }) {
  return (
    <svg aria-hidden="true" viewBox="-12.5 -12.5 25 25" width="1em" height="1em">
      <Jewel gem={gem} count={count} />
    </svg>
  );
}

export function Token({ gem }: { gem: Gem }) {
  const { body, dark, light, ink } = LOOKS[gem];
  return (
    <svg aria-hidden="true" viewBox="-20 -20 40 42">
      <circle cy="2.5" r="19" fill={dark} />
      <circle r="19" fill={body} stroke={light} strokeWidth="0.7" />
      <circle
        r="16.4"
        fill="none"
        stroke={ink}
        strokeWidth="2"
        opacity="0.6"
        pathLength="24"
        strokeDasharray="1 2"
      />
      <circle r="13.6" fill="#fff8e7" stroke={dark} strokeWidth="0.6" />
      <Jewel gem={gem} radius={9.6} />
    </svg>
  );
}
