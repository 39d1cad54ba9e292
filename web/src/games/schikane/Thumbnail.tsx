import { CardArt } from "./PlayingCard";

const HAND = ["As", "2h", "3c", "Jo"];

export function Thumbnail() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      {HAND.map((card, place) => (
        <g key={card} transform={`translate(55 12) rotate(${place * 13 - 19.5} 25 120)`}>
          <CardArt card={card} />
        </g>
      ))}
    </svg>
  );
}
