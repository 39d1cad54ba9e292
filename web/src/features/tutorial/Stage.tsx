import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import { place, scrollToSee } from "./placement";
import { Spotlight } from "./Spotlight";
import type { Step } from "./script";
import styles from "./tutorial.module.css";
import { findSpot, useSpots } from "./useSpots";

const SCROLL_MARGIN = 8;

interface Props {
  step: Step;
  position: number;
  board: ReactNode;
  /** What the pop-up holds. Its `data-autofocus` gets the focus, unless a move is to be made. */
  children: ReactNode;
}

/** A board with a step's spots lit and a pop-up that points at them. */
export function Stage({ step, position, board, children }: Props) {
  const t = useText(messages);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const popup = useRef<HTMLElement>(null);
  const measures = useSpots(stage, step.spots, position);

  const present = useEffectEvent(() => {
    if (!stage || !measures || !popup.current) return;
    const next = step.play
      ? findSpot(stage, step.spots[0])?.querySelector("button")
      : popup.current.querySelector<HTMLElement>("[data-autofocus]");
    next?.focus({ preventScroll: true });
    const top = stage.getBoundingClientRect().top + Math.min(...measures.spots.map(({ y }) => y));
    const end = popup.current.getBoundingClientRect().bottom;
    scrollBy(0, scrollToSee(top - SCROLL_MARGIN, end + SCROLL_MARGIN, innerHeight));
  });
  const placedStep = measures?.names === step.spots ? step : undefined;
  useEffect(() => {
    if (placedStep) present();
  }, [placedStep]);

  const { arrow, ...box } = measures ? place(measures.spots, measures.stage) : { arrow: 0 };
  return (
    <div ref={setStage} className={styles.stage}>
      {board}
      {measures && <Spotlight spots={measures.spots} />}
      <section
        ref={popup}
        className={styles.popup}
        style={{ ...box, "--arrow": `${arrow}px` } as CSSProperties}
        aria-label={t("popup")}
      >
        {children}
      </section>
    </div>
  );
}
