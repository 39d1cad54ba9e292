import type { CSSProperties } from "react";
import { classes } from "@/lib/classes";
import { CardBack } from "./art/Cards";
import { PatronTile } from "./art/PatronTile";
import { spots } from "./flights";
import styles from "./Market.module.css";
import { OpenCard, Piece } from "./Piece";
import { patronOf } from "./sheet";
import { useBoard } from "./useBoard";
import { patronLabel } from "./words";

export function Patrons() {
  const { view, sheet, allows, t } = useBoard();
  return (
    <ul className={styles.patrons} aria-label={t("patrons")} data-spot={spots.patrons}>
      {view.patrons.map((number) => {
        const [click, patron] = [
          { on: "patron", patron: number } as const,
          patronOf(sheet, number),
        ];
        return (
          <li key={number}>
            <Piece
              click={click}
              label={patronLabel(patron, t)}
              className={classes(styles.patron, allows(click) && styles.willing)}
              tabIndex={allows(click) ? 0 : -1}
            >
              <PatronTile number={number} patron={patron} />
            </Piece>
          </li>
        );
      })}
    </ul>
  );
}

export function Market() {
  const { view } = useBoard();
  const rows = view.market.map((cards, index) => ({ level: index + 1, cards })).reverse();
  return (
    <div className={styles.market}>
      {rows.map((row) => (
        <Row key={row.level} {...row} />
      ))}
    </div>
  );
}

function Row({ level, cards }: { level: number; cards: (number | null)[] }) {
  const { view, selection, playing, t } = useBoard();
  const count = view.decks[level - 1] ?? 0;
  const refilled = playing && "column" in playing && playing.level === level && playing.column;
  return (
    <ul className={styles.row} aria-label={t("level", { level })}>
      <li className={styles.place} data-spot={spots.deck(level)}>
        {count > 0 && (
          <Piece
            click={{ on: "deck", level }}
            label={t("deck", { level, count })}
            className={styles.deck}
            aria-pressed={selection.kind === "deck" && selection.level === level}
          >
            <CardBack level={level} />
            <span className={styles.count}>{count}</span>
          </Piece>
        )}
      </li>
      {cards.map((card, column) => (
        <li
          key={spots.place(level, column)}
          className={styles.place}
          style={{ "--from-deck": column + 1 } as CSSProperties}
          data-spot={spots.place(level, column)}
        >
          {card !== null && (
            <OpenCard card={card} className={refilled === column && styles.dealt} />
          )}
        </li>
      ))}
    </ul>
  );
}
