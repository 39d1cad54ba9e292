import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { classes } from "@/lib/classes";
import styles from "./Pile.module.css";
import { PlayingCard } from "./PlayingCard";

/** How many cards of a pile are drawn. */
const SHOWN = 3;

interface Props {
  /** The pile's word in the notation, by which flights find it. */
  id: string;
  spot: string;
  label: string;
  /** Bottom first. A card that lies face down is `undefined`. */
  cards: readonly (string | undefined)[];
  /** `spread` shows the indices of the cards under the top one; `build` shows jokers' values. */
  look: "stack" | "spread" | "build";
  /** Makes the pile a button. */
  button?: ComponentProps<"button">;
  /** Printed on the felt under the pile. */
  mark?: ReactNode;
  /** The colour of the seat that has just laid the top card. */
  glow?: string;
  /** The cards are only there to be swept away. */
  isLeaving?: boolean;
  /** A badge. */
  children?: ReactNode;
}

export function Pile(props: Props) {
  const { id, spot, label, cards, look, button, mark, glow, isLeaving, children } = props;
  const first = Math.max(0, cards.length - SHOWN);
  const layers = cards.slice(first).map((card, layer) => {
    const height = first + layer + 1;
    const isTop = height === cards.length;
    return (
      <span
        key={`${height} ${card}`}
        className={classes(styles.layer, isTop && glow && styles.glow, isLeaving && styles.leaving)}
        style={{ "--layer": layer, "--glow": glow } as CSSProperties}
        data-top={isTop || undefined}
      >
        <PlayingCard card={card} value={look === "build" ? height : undefined} />
      </span>
    );
  });
  const content = (
    <>
      <span className={styles.slot} aria-hidden="true">
        {mark}
      </span>
      {layers}
    </>
  );
  return (
    <div
      className={classes(styles.pile, styles[look])}
      style={{ "--top": Math.max(0, layers.length - 1) } as CSSProperties}
      data-pile={id}
      data-spot={spot}
    >
      {button ? (
        <button type="button" className={styles.cards} aria-label={label} {...button}>
          {content}
        </button>
      ) : (
        <div className={styles.cards} role="img" aria-label={label}>
          {content}
        </div>
      )}
      {children}
    </div>
  );
}

/** How many cards a pile holds. The pile's label says so too. */
export function Count({ count, isGoal }: { count: number; isGoal?: boolean }) {
  return (
    <span className={classes(styles.badge, isGoal && styles.goal)} aria-hidden="true">
      {count}
    </span>
  );
}

/** The count on a pile whose own button may be busy moving cards. */
export function FanButton(props: { count: number; label: string; onClick(): void }) {
  const { count, label, onClick } = props;
  return (
    <button
      type="button"
      className={styles.badge}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {count}
    </button>
  );
}
