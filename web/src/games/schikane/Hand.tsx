import { useText } from "@/i18n/useText";
import { fullName, withCopies } from "./cards";
import { messages } from "./messages";
import pileStyles from "./Pile.module.css";
import { PlayingCard } from "./PlayingCard";
import styles from "./Seat.module.css";
import type { Picking } from "./usePicking";

interface OpenProps {
  hand: readonly string[];
  /** The hand before cards were drawn, if that has just happened. */
  kept: readonly string[] | undefined;
  picking: Picking;
}

export function OpenHand({ hand, kept, picking }: OpenProps) {
  const t = useText(messages);
  return withCopies(hand).map(({ card, copy }) => (
    <div key={`${card} ${copy}`} className={pileStyles.pile} data-spot={`card-${card}`}>
      <button
        type="button"
        className={pileStyles.cards}
        aria-label={fullName(card, t)}
        {...picking.bind({ place: card, copy }, card)}
      >
        <span
          className={pileStyles.layer}
          data-top
          data-drawn={(kept && copy >= kept.filter((old) => old === card).length) || undefined}
        >
          <PlayingCard card={card} />
        </span>
      </button>
    </div>
  ));
}

/** The backs of `size` cards, of which the last `drawn` are new. */
export function HiddenHand({ size, drawn }: { size: number; drawn: number }) {
  const t = useText(messages);
  return (
    <div className={styles.backs} role="img" aria-label={t("hand.hidden", { count: size })}>
      {Array.from({ length: size }, (_, place) => place).map((place) => (
        <span key={place} data-drawn={place >= size - drawn || undefined}>
          <PlayingCard />
        </span>
      ))}
    </div>
  );
}
