import { useEffect, useRef } from "react";
import type { Event } from "@/gen/games/klejnoty";
import { CardBack, CardFace } from "./art/Cards";
import { Token } from "./art/Jewel";
import { PatronTile } from "./art/PatronTile";
import styles from "./FlyingPieces.module.css";
import { FLIGHT_MS, type Flight, flightsOf, type Piece } from "./flights";
import { centre } from "./keys";
import { cardOf, patronOf } from "./sheet";
import { useBoard } from "./useBoard";

/** Carries a move's pieces across the board, which already shows where they end up. */
export function FlyingPieces({ event }: { event: Event }) {
  return flightsOf(event).map((flight) => (
    <FlyingPiece key={`${flight.piece.kind} ${flight.delay}`} {...flight} />
  ));
}

function FlyingPiece({ piece, from, to, delay }: Flight) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current;
    const [start, end] = [from, to].map((spot) =>
      element?.parentElement?.querySelector(`[data-spot="${spot}"]`),
    );
    if (!element || !start || !end) return;
    const home = centre(element);
    const over = (spot: Element) => `${centre(spot).x - home.x}px ${centre(spot).y - home.y}px`;
    const animation = element.animate(
      [
        { translate: over(start), opacity: 1, scale: 1 },
        { translate: over(start), opacity: 1, scale: 1.15, offset: 0.25, easing: "ease-in-out" },
        { translate: over(end), opacity: 1, scale: 0.6, offset: 0.9 },
        { translate: over(end), opacity: 0, scale: 0.5 },
      ],
      { duration: FLIGHT_MS, delay },
    );
    return () => animation.cancel();
  }, [from, to, delay]);
  return (
    <div ref={ref} className={styles[piece.kind]}>
      <Picture piece={piece} />
    </div>
  );
}

function Picture({ piece }: { piece: Piece }) {
  const { sheet } = useBoard();
  if (piece.kind === "token") return <Token gem={piece.gem} />;
  if (piece.kind === "patron") {
    return <PatronTile number={piece.patron} patron={patronOf(sheet, piece.patron)} />;
  }
  if (piece.card === null) return <CardBack level={piece.level} />;
  return <CardFace card={cardOf(sheet, piece.card)} />;
}
