import type { CardView } from "@/gen/games/script";
import { classes } from "@/lib/classes";
import { Icon } from "@/ui/Icon";
import { Value } from "../counters/Value";
import { countersOn, memberOf, zoneIn } from "../design";
import { spot } from "../moves/spots";
import { useScene } from "../useScene";
import { useTouch } from "../useTouch";
import styles from "./Card.module.css";
import { CardFace } from "./CardFace";

interface Props {
  card: CardView;
  /** How many lie here, with this one on top. */
  count?: number;
  spots: string[];
  /** The Tab key stops at a zone's first card and at those that can be picked. */
  isFirst?: boolean;
}

/** A card on the table. A touch picks it if a move can, and otherwise enlarges it. */
export function Card({ card, count = 1, spots, isFirst = false }: Props) {
  const { design, words, t, enlarge } = useScene();
  const { isLive, picked, marks, suggestion, touch } = useTouch(spots);
  const isSeen = card.id !== null;
  const counters = countersOn(design, card);
  const isTurned = counters.some(({ group, reading }) => group.show === "turned" && reading);
  const label = [words.card(card), count > 1 && t("cards", { count })].filter(Boolean).join(", ");
  const look = classes(styles.card, count > 1 && styles.stack, isTurned && styles.turned);
  const face = <CardFace design={design} id={card.id} />;

  return (
    <div className={styles.place} data-card={card.id ?? ""} data-count={count}>
      {isSeen || isLive ? (
        <button
          type="button"
          className={look}
          aria-label={label}
          aria-keyshortcuts={isSeen ? "Z" : undefined}
          tabIndex={isLive || isFirst ? 0 : -1}
          data-face
          onClick={() => touch() || (isSeen && enlarge([card]))}
          onKeyDown={({ key, ctrlKey, metaKey }) => {
            if (key.toLowerCase() === "z" && !ctrlKey && !metaKey && isSeen) enlarge([card]);
          }}
          {...marks}
        >
          {face}
        </button>
      ) : (
        <span className={look} role="img" aria-label={label} {...suggestion}>
          {face}
        </span>
      )}
      <div className={styles.marks} aria-hidden="true">
        {isSeen && card.face_down && <span>{t("faceDown")}</span>}
        {counters.map(
          ({ group, reading }) =>
            group.show !== "turned" && (
              <span key={group.id}>
                {group.label} {reading !== true && <Value group={group} reading={reading} />}
              </span>
            ),
        )}
      </div>
      {count > 1 && (
        <span className={styles.count} aria-hidden="true">
          {picked > 0 ? `${picked}/${count}` : count}
        </span>
      )}
      {isSeen && isLive && (
        <button
          type="button"
          className={styles.zoom}
          aria-label={t("enlarge", { name: words.cardName(card.id) })}
          tabIndex={-1}
          onClick={() => enlarge([card])}
        >
          <Icon name="zoom" />
        </button>
      )}
      {card.under?.map((zone) => (
        <Under key={zone} zone={zone} />
      ))}
    </div>
  );
}

/** The cards that are tucked under another. */
function Under({ zone }: { zone: string }) {
  const { design, view, words } = useScene();
  const { count, cards } = zoneIn(view, zone);
  if (memberOf(design.zones, zone)?.group.show === "none") return null;
  return (
    <fieldset className={styles.under} aria-label={words.zone(zone)} data-zone={zone}>
      {cards.length === 0 && <Card card={{ id: null }} count={count} spots={[]} />}
      {[...cards.entries()].map(([place, card]) => (
        <Card key={place} card={card} spots={[spot.card(zone, place)]} />
      ))}
    </fieldset>
  );
}
