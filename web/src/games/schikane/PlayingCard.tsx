import { memo } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { COURT, MIDDLE, PIPS, STAR, SUIT_PATHS } from "./art";
import { faceOf, JOKER } from "./cards";
import { faceMessages } from "./face.messages";
import styles from "./PlayingCard.module.css";

const CENTRED = `translate(${MIDDLE.x} ${MIDDLE.y})`;

interface Props {
  /** Absent for a card that lies face down. */
  card?: string;
  /** The rank that a joker stands for. */
  value?: number;
}

/** A card that fills the width that it is given. What holds it carries its name. */
export const PlayingCard = memo(function PlayingCard(props: Props) {
  return (
    <svg className={styles.card} viewBox="0 0 50 70" aria-hidden="true">
      <CardArt {...props} />
    </svg>
  );
});

/** A card's drawing, 50 by 70. */
export function CardArt({ card, value }: Props) {
  return (
    <>
      <rect className={styles.paper} x="0.3" y="0.3" width="49.4" height="69.4" rx="4.5" />
      {card === undefined ? (
        <Back />
      ) : card === JOKER ? (
        <Joker value={value} />
      ) : (
        <Face card={card} />
      )}
    </>
  );
}

/** The rank in the corner, or in large for a card that is too small for its picture. */
function Index({ rank, isInLarge }: { rank: number; isInLarge?: boolean }) {
  const index = useText(faceMessages)("card.index", { rank });
  const place = isInLarge ? { x: MIDDLE.x, y: MIDDLE.y + 13 } : { x: 4.5, y: 17 };
  return (
    <text className={classes(styles.index, isInLarge && styles.large)} {...place}>
      {index}
    </text>
  );
}

function Face({ card }: { card: string }) {
  const { rank, suit } = faceOf(card);
  const pip = (x: number, y: number, size: number) => (
    <path
      key={`${x} ${y}`}
      d={SUIT_PATHS[suit]}
      transform={`translate(${x} ${y}) scale(${size})`}
    />
  );
  const court = COURT[rank];
  return (
    <g className={suit === "d" || suit === "h" ? styles.red : styles.black}>
      <Index rank={rank} />
      {pip(39.5, 10.5, 1.15)}
      <Index rank={rank} isInLarge />
      <g className={styles.picture} transform={CENTRED}>
        {PIPS[rank]?.map(([x, y]) => pip(x, y, rank < 6 ? 1.15 : 0.88))}
        {rank === 1 && <circle className={styles.ring} r="17" />}
        {rank === 1 && pip(0, 0, 2.3)}
        {court && (
          <>
            <rect className={styles.frame} x="-20" y="-21" width="40" height="42" rx="2.5" />
            <path d="M-16 21q0-13 16-14 16 1 16 14z" />
            <path className={styles.ring} d="M-9 10l9 9 9-9" />
            <path className={styles.hair} d={court.hair} />
            <Head />
            <path className={styles.gold} d={court.hat} />
          </>
        )}
      </g>
    </g>
  );
}

function Head() {
  return (
    <>
      <ellipse className={styles.skin} cy="-0.5" rx="6" ry="7" />
      <path className={styles.features} d="M-2.4-1.5v.5M2.4-1.5v.5M-2 2.6q2 1.6 4 0" />
    </>
  );
}

function Joker({ value }: { value: number | undefined }) {
  return (
    <g className={styles.joker}>
      {value ? <Index rank={value} /> : <path d={STAR} transform="translate(11 11) scale(1.4)" />}
      <path className={styles.gold} d={STAR} transform="translate(39.5 11) scale(1.2)" />
      <g transform={`${CENTRED} translate(0 4) scale(1.1)`}>
        <path d="M-6 5l-8 8 7-1 2 5 5-4 5 4 2-5 7 1-8-8z" />
        <Head />
        <path className={styles.red} d="M-7-4q-2-6-9-2 3-12 16-5v6z" />
        <path className={styles.red} d="M7-4q2-6 9-2-3-12-16-5v6z" />
        <path d="M-5-4q-1-9 5-16 6 7 5 16-5-2-10 0z" />
        {["-16 -5", "16 -5", "0 -20"].map((at) => (
          <circle key={at} className={styles.gold} r="2" transform={`translate(${at})`} />
        ))}
      </g>
    </g>
  );
}

function Back() {
  return (
    <>
      <rect className={styles.back} x="2.5" y="2.5" width="45" height="65" rx="3" />
      <path
        className={classes(styles.ring, styles.fine)}
        d="M6 6h38v58H6zM25 6l19 29-19 29L6 35zM6 16L16 6M34 6l10 10M44 54L34 64M16 64L6 54M25 17l12 18-12 18-12-18z"
      />
      <path className={styles.gold} d={SUIT_PATHS.d} transform="translate(25 35) scale(1.4)" />
    </>
  );
}
