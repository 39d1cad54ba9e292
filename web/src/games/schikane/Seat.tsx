import type { CSSProperties } from "react";
import type { SeatView } from "@/gen/games/schikane";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import { seatColour } from "@/ui/seats";
import { STAR } from "./art";
import { fullName, JOKER } from "./cards";
import { HiddenHand, OpenHand } from "./Hand";
import { messages } from "./messages";
import { Count, FanButton, Pile } from "./Pile";
import { discardPile, JOKERS, STOCK } from "./picking";
import styles from "./Seat.module.css";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  seat: number;
  cards: SeatView;
  /** The seat at the viewer's side of the table. */
  isNear: boolean;
}

/** One player's stock, joker pile, discard piles and hand. */
export function Seat(props: Props) {
  const { scene, seat, cards, isNear } = props;
  const { event, previous, picking } = scene;
  const t = useText(messages);
  const spot = (part: string) => (isNear ? part : `rival-${part}`);
  const caption = (text: string) => isNear && <span className={styles.caption}>{text}</span>;
  const drawn = event?.drawn?.seat === seat ? event.drawn.count : 0;
  // A seat that draws in its own move has played its whole hand.
  const kept = event?.seat === seat ? [] : (previous?.seats[seat]?.hand ?? undefined);

  return (
    <section
      className={classes(styles.seat, isNear ? styles.near : styles.far)}
      style={{ "--seat": seatColour(seat) } as CSSProperties}
      aria-label={scene.names[seat]}
      aria-current={scene.toMove === seat}
      data-seat={seat}
      data-spot={isNear ? "own" : "rival"}
    >
      <p className={styles.name}>
        <SeatMark seat={seat} />
        <bdi>{scene.names[seat]}</bdi>
      </p>
      <div className={styles.piles}>
        <div className={styles.single}>
          {caption(t("stock"))}
          <Stock {...props} spot={spot("stock")} />
        </div>
        {scene.sheet.jokers > 0 && (
          <div className={styles.single}>
            {caption(t("jokers"))}
            <OpenPile {...props} spot={spot("jokers")} />
          </div>
        )}
        <div
          className={styles.discards}
          style={{ "--count": cards.discards.length } as CSSProperties}
          data-spot={spot("discards")}
        >
          {caption(t("discards"))}
          <div className={styles.row}>
            {[...cards.discards.keys()].map((pile) => (
              <OpenPile key={pile} {...props} pile={pile} spot={spot(`discard-${pile + 1}`)} />
            ))}
          </div>
        </div>
      </div>
      <div className={styles.hand} data-spot={spot("hand")}>
        {caption(t("hand"))}
        <div className={styles.row} data-pile="hand">
          {cards.hand ? (
            <OpenHand hand={cards.hand} kept={drawn > 0 ? kept : undefined} picking={picking} />
          ) : (
            <HiddenHand size={cards.hand_size} drawn={drawn} />
          )}
        </div>
      </div>
    </section>
  );
}

function Stock({ scene, cards, spot }: Props & { spot: string }) {
  const t = useText(messages);
  const top = cards.stock_top ?? undefined;
  return (
    <Pile
      id={STOCK}
      spot={spot}
      look="stack"
      label={t("pile", { pile: t("stock"), count: cards.stock, top: top ? fullName(top, t) : "" })}
      cards={Array.from({ length: cards.stock }, (_, n) =>
        n + 1 === cards.stock ? top : undefined,
      )}
      button={cards.hand ? scene.picking.bind({ place: STOCK }, top) : undefined}
    >
      <Count count={cards.stock} isGoal />
    </Pile>
  );
}

const star = (
  <svg viewBox="-6 -6 12 12" aria-hidden="true">
    <path d={STAR} />
  </svg>
);

/** A pile that anyone may look through: discard pile number `pile`, or else the joker pile. */
function OpenPile({ scene, seat, cards, spot, pile }: Props & { spot: string; pile?: number }) {
  const t = useText(messages);
  const isJokers = pile === undefined;
  const id = isJokers ? JOKERS : discardPile(pile);
  const name = isJokers ? t("jokerPile") : t("discardPile", { number: pile + 1 });
  const content = isJokers ? Array<string>(cards.jokers).fill(JOKER) : (cards.discards[pile] ?? []);
  const [top, count] = [content.at(-1), content.length];
  const title = t("pile.owned", { pile: name, name: scene.names[seat] ?? "" });
  const fan = top ? () => scene.fanOut({ title, cards: content }) : undefined;
  const isOwn = cards.hand !== null;
  return (
    <Pile
      id={id}
      spot={spot}
      look={isJokers ? "stack" : "spread"}
      label={t("pile", { pile: name, count, top: top ? fullName(top, t) : "" })}
      cards={content}
      mark={isJokers && star}
      glow={scene.event?.seat === seat ? scene.glowOn(id) : undefined}
      button={isOwn ? scene.picking.bind({ place: id }, top, fan) : fan && { onClick: fan }}
    >
      {fan && count > 1 && isOwn && (
        <FanButton count={count} label={t("fan", { pile: name, count })} onClick={fan} />
      )}
      {count > 1 && !isOwn && <Count count={count} />}
    </Pile>
  );
}
