import { type CSSProperties, useEffectEvent, useLayoutEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { Event, Sheet, View } from "@/gen/games/schikane";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { seatColour } from "@/ui/seats";
import type { BoardProps } from "../contract";
import styles from "./Board.module.css";
import { describeEvent } from "./describe";
import { Fan } from "./Fan";
import { fly, route } from "./flights";
import { Middle } from "./Middle";
import { messages } from "./messages";
import { PlayingCard } from "./PlayingCard";
import { PASS } from "./picking";
import { Seat } from "./Seat";
import type { Fanned, Scene } from "./scene";
import { type Picking, usePicking } from "./usePicking";

export function Board(props: BoardProps<View, Event, Sheet>) {
  const { view, event, position, animate, viewSeat, sheet } = props;
  const picking = usePicking(props);
  const [fanned, fanOut] = useState<Fanned>();
  const glowOn = (pile: string) =>
    event && route(event)?.to === pile ? seatColour(event.seat) : undefined;
  const scene: Scene = { ...props, picking, fanOut, glowOn };

  const playOut = useEffectEvent((shown: number) => {
    const [board, released] = [picking.board.current, picking.released.current];
    if (!animate || !event || !board) return [];
    return fly(board, event, released?.position === shown ? released.rect : undefined);
  });
  useLayoutEffect(() => {
    const flights = playOut(position);
    return () => {
      for (const flight of flights) flight.cancel();
    };
  }, [position]);

  // The viewer sits at the bottom, and the others follow in their order of play.
  const nearSeat = viewSeat ?? 0;
  const seats = view.seats.map((cards, seat) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its index
    <Seat key={seat} scene={scene} seat={seat} cards={cards} isNear={seat === nearSeat} />
  ));
  const piles = sheet.discards + (sheet.jokers > 0 ? 2 : 1);
  const sizes = { "--hand": sheet.hand, "--piles": piles } as CSSProperties;

  return (
    <div ref={picking.board} className={styles.board} style={sizes}>
      <div className={styles.rivals}>
        {[...seats.slice(nearSeat + 1), ...seats.slice(0, nearSeat)]}
      </div>
      <Middle scene={scene} />
      <Prompt scene={scene} />
      {seats[nearSeat]}
      <Dragged drag={picking.drag} />
      {fanned && <Fan {...fanned} onClose={() => fanOut(undefined)} />}
    </div>
  );
}

/** Tells the viewer what to do next or, while they wait, what has just happened. */
function Prompt({ scene }: { scene: Scene }) {
  const t = useText(messages);
  const { legalMoves, event, names, picking } = scene;
  const canPass = legalMoves.includes(PASS);
  const advice = t(picking.held ? "prompt.place" : canPass ? "prompt.pass" : "prompt.pick");
  const news = event && describeEvent(event, names[event.seat] ?? "", t);
  return (
    <div className={styles.prompt}>
      <p>{legalMoves.length > 0 ? advice : news}</p>
      {canPass && (
        <Button small data-spot="pass" {...picking.bind({ place: PASS })}>
          {t("pass")}
        </Button>
      )}
    </div>
  );
}

function Dragged({ drag: { lifted, ghost } }: Pick<Picking, "drag">) {
  if (!lifted) return null;
  const { left, top, width } = lifted.rect;
  return createPortal(
    <div ref={ghost} className={styles.dragged} style={{ left, top, width }}>
      <PlayingCard card={lifted.card} />
    </div>,
    document.body,
  );
}
