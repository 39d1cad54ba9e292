import type { CSSProperties } from "react";
import type { Event, Player } from "@/gen/games/klejnoty";
import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import { CardBack } from "./art/Cards";
import { GemIcon } from "./art/Jewel";
import { LOOKS } from "./art/looks";
import { PatronTile } from "./art/PatronTile";
import { spots } from "./flights";
import { GEMS, type Gem, oneByOne } from "./gems";
import { OpenCard } from "./Piece";
import styles from "./PlayerPanel.module.css";
import { cardOf, patronOf } from "./sheet";
import { useBoard } from "./useBoard";
import { patronLabel } from "./words";

interface PanelProps {
  player: Player;
  seat: number;
  name: string;
  isViewer: boolean;
  isToMove: boolean;
  lastTurn: readonly Event[];
}

export function PlayerPanel({ player, seat, name, isViewer, isToMove, lastTurn }: PanelProps) {
  const { view, sheet, t } = useBoard();
  const lit = isToMove || view.winners.includes(seat);
  const count = oneByOne(player.tokens).length;
  return (
    <section
      className={classes(
        styles.panel,
        isViewer && styles.own,
        lit && styles.lit,
        view.players.length === 2 && styles.roomy,
      )}
      aria-label={name}
    >
      <header className={styles.header}>
        <SeatMark seat={seat} />
        <strong className={styles.name}>{name}</strong>
        <LastTurn events={lastTurn} />
        {player.patrons.map((number) => {
          const patron = patronOf(sheet, number);
          return (
            <span
              key={number}
              className={styles.patron}
              role="img"
              aria-label={patronLabel(patron, t)}
            >
              <PatronTile number={number} patron={patron} />
            </span>
          );
        })}
        <span
          className={styles.points}
          role="img"
          aria-label={t("points", { points: player.points })}
          data-spot={spots.points(seat)}
        >
          {player.points}
          <small>/{sheet.win}</small>
        </span>
      </header>
      <div className={styles.holdings}>
        {GEMS.map((gem) => (
          <Holding key={gem} gem={gem} player={player} seat={seat} />
        ))}
        <span className={styles.total} title={t("tokenCount", { count, limit: sheet.token_limit })}>
          {count}/{sheet.token_limit}
        </span>
      </div>
      <Reserve cards={player.reserved} seat={seat} />
    </section>
  );
}

/** The cards of one colour above its tokens, since both pay for the same costs. */
function Holding({ gem, player, seat }: { gem: Gem; player: Player; seat: number }) {
  const { t } = useBoard();
  const [cards, tokens] = [player.discounts[gem] ?? 0, player.tokens[gem] ?? 0];
  const label =
    gem === "Y"
      ? t("gems.Y", { count: tokens })
      : t("holding", { gem: t(`gem.${gem}`), cards, tokens });
  const colours = { "--body": LOOKS[gem].body, "--on-body": LOOKS[gem].ink } as CSSProperties;
  return (
    <span className={styles.holding} role="img" aria-label={label} title={label} style={colours}>
      {gem !== "Y" && (
        <span className={classes(styles.cards, cards === 0 && styles.none)}>{cards || ""}</span>
      )}
      <span
        className={classes(styles.tokens, tokens === 0 && styles.none)}
        data-spot={spots.holding(seat, gem)}
      >
        <GemIcon gem={gem} count={tokens || undefined} />
      </span>
    </span>
  );
}

function Reserve({ cards, seat }: { cards: Player["reserved"]; seat: number }) {
  const { sheet, t } = useBoard();
  const places = Array.from({ length: sheet.reserve_limit }, (_, place) => place);
  return (
    <div className={styles.reserve} data-spot={spots.reserve(seat)}>
      {places.map((place) => {
        const held = cards[place];
        return (
          <div key={place} className={styles.place} title={t("reserve")}>
            {held && held.card !== null && <OpenCard card={held.card} />}
            {held?.card === null && (
              <span role="img" aria-label={t("card.hidden", { level: held.level })}>
                <CardBack level={held.level} />
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** A reminder in pictures. Screen readers get the log's sentences. */
function LastTurn({ events }: { events: readonly Event[] }) {
  const { sheet, t } = useBoard();
  const [first] = events.filter(({ kind }) => kind !== "patron");
  const returned = events.flatMap((event) =>
    event.kind === "return" ? oneByOne(event.tokens) : [],
  );
  const icons = (gems: Gem[]) =>
    gems.map((gem, index) => <GemIcon key={gem + String(index)} gem={gem} />);
  const card = first && "card" in first && first.card !== null && cardOf(sheet, first.card);
  return (
    <span className={styles.lastTurn} aria-hidden="true">
      {first?.kind === "take" && <>+{icons(oneByOne(first.tokens))}</>}
      {(first?.kind === "buy" || first?.kind === "reserve" || first?.kind === "pass") &&
        t(`did.${first.kind}`)}
      {card && <GemIcon gem={card.colour} />}
      {returned.length > 0 && <>−{icons(returned)}</>}
    </span>
  );
}
