import type { Card } from "@/gen/games/klejnoty";
import { counted } from "../gems";
import { Jewel } from "./Jewel";
import { LOOKS, numeral } from "./looks";

/** By level, far and near: the mountains that are mined, a trading ship, the town that buys. */
const SCENES = [
  {
    far: "M3 92l22-30 12 14 27-34 33 42v37H3z",
    near: "M3 108l26-14 20 6 27-24 21 14v31H3zM72 121v-14a7 7 0 0114 0v14z",
  },
  {
    far: "M3 98q12-6 24 0t24 0 24 0 22 0v23H3zM72 44q22 20 19 44H72zM69 52q-18 16-19 36h19z",
    near: "M48 91h46l-8 13H56zM69.5 40h2v51h-2zM3 110q12-6 24 0t24 0 24 0 22 0v11H3z",
  },
  {
    far: "M3 90h10V74l7-10 7 10v16h10V80h14v41H3zM84 121V66l6-12 7 12v55z",
    near: "M3 104h50V82h4q-3-16 13-24v-9h2v9q16 8 13 24h4v22h8v17H3zM66 121v-18a5 5 0 0110 0v18z",
  },
];

const BACKS = ["#8a5a2b", "#2c6b86", "#6b3579"];

/** Where the costs sit, in order: two columns from the bottom left, and a rare fifth beside. */
const COST_SPOTS = [
  [20, 103],
  [20, 70],
  [52, 103],
  [52, 70],
  [82, 103],
];

export function CardFace({ card }: { card: Card }) {
  const { light, body, dark } = LOOKS[card.colour];
  const scene = SCENES[card.level - 1];
  const tint = card.colour === "W" ? dark : body;
  return (
    <svg aria-hidden="true" viewBox="0 0 100 124">
      <rect width="100" height="124" rx="8" fill="#fff8e7" />
      <rect x="3" y="3" width="94" height="118" rx="5" fill={light} />
      <path d={scene?.far} fill={tint} opacity="0.28" />
      <path d={scene?.near} fill={tint} opacity="0.5" fillRule="evenodd" />
      <path
        d="M3 8a5 5 0 015-5h84a5 5 0 015 5v30H3z"
        fill={card.colour === "W" ? "#d5dee6" : body}
      />
      <path d="M3 38h94" stroke="#e9b949" strokeWidth="1.5" />
      {card.points > 0 && (
        <text
          x="10"
          y="32"
          fill={LOOKS[card.colour].ink}
          fontFamily="var(--font-display)"
          fontSize="32"
          fontWeight="700"
        >
          {card.points}
        </text>
      )}
      <circle cx="78" cy="22" r="18" fill="#fff8e7" stroke="#e9b949" strokeWidth="1.5" />
      <Jewel gem={card.colour} x={78} y={22} radius={12.5} />
      {counted(card.cost).map(({ gem, count }, index) => {
        const [x, y] = COST_SPOTS[index] ?? [];
        return <Jewel key={gem} gem={gem} count={count} x={x} y={y} radius={14} />;
      })}
    </svg>
  );
}

export function CardBack({ level }: { level: number }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 100 124" preserveAspectRatio="xMidYMid slice">
      <rect width="100" height="124" rx="8" fill="#fff8e7" />
      <rect x="3" y="3" width="94" height="118" rx="5" fill={BACKS[level - 1]} />
      <g fill="none" stroke="#e9b949">
        <rect x="9" y="9" width="82" height="106" rx="3" />
        <path d="M9 26L26 9M74 9l17 17M91 98l-17 17M26 115L9 98" />
        <path d="M50 20l36 42-36 42-36-42z" fill="#0003" strokeWidth="1.5" />
      </g>
      <text
        x="50"
        y="72"
        fill="#fff8e7"
        fontFamily="var(--font-display)"
        fontSize="28"
        fontWeight="700"
        textAnchor="middle"
      >
        {numeral(level)}
      </text>
    </svg>
  );
}
