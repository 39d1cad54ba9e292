import { useLayoutEffect, useMemo, useRef } from "react";
import type { Event } from "@/gen/games/script";
import { useScene } from "../useScene";
import { CardFace } from "./CardFace";
import styles from "./FlyingCards.module.css";
import { flightsOf } from "./flights";
import { fly, measure, type Places } from "./fly";

/** Carries a move's cards across the table, which already shows where they end up. */
export function FlyingCards({ event }: { event: Event }) {
  const { design, view, beat } = useScene();
  const { seats } = design.sheet;
  const flights = useMemo(
    () => (beat === undefined ? [] : flightsOf(event, seats)),
    [beat, event, seats],
  );
  const sky = useRef<HTMLDivElement>(null);
  const places = useRef<Places>(new Map());

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new view moves the cards
  useLayoutEffect(() => {
    const table = sky.current?.parentElement;
    if (!sky.current || !table) return;
    const before = places.current;
    places.current = measure(table);
    const ghosts = [...sky.current.children] as HTMLElement[];
    const animations = fly(flights, ghosts, before, places.current);
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [flights, view]);

  return (
    <div ref={sky} className={styles.sky} aria-hidden="true">
      {[...flights.entries()].map(([nth, { card }]) => (
        <div key={nth} data-flying>
          <CardFace design={design} id={card} />
        </div>
      ))}
    </div>
  );
}
