import type { Card } from "@/gen/games/klejnoty";
import { CardFace } from "./art/Cards";
import { Token } from "./art/Jewel";

const FAN: Card[] = [
  { level: 1, colour: "G", points: 1, cost: { U: 4 } },
  { level: 3, colour: "U", points: 5, cost: { W: 7, U: 3 } },
  { level: 2, colour: "R", points: 2, cost: { W: 5 } },
];

export function Thumbnail() {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 100">
      {FAN.map((card, index) => (
        <g key={card.colour} transform={`rotate(${(index - 1) * 15} 80 175)`}>
          <svg aria-hidden="true" x="58" y="8" width="44" height="55">
            <CardFace card={card} />
          </svg>
        </g>
      ))}
      {(["W", "K", "Y", "R"] as const).map((gem, index) => (
        <svg aria-hidden="true" key={gem} x={30 + index * 25.5} y="71" width="23" height="24">
          <Token gem={gem} />
        </svg>
      ))}
    </svg>
  );
}
