import type { CardView } from "@/gen/games/script";
import { Dialog } from "@/ui/Dialog";
import { countersOn } from "../design";
import { useScene } from "../useScene";
import { CardFace } from "./CardFace";
import styles from "./Enlarged.module.css";

/** Cards at a size at which all of their text can be read. */
export function Enlarged({ cards, onClose }: { cards: CardView[]; onClose(): void }) {
  const { design, words, t } = useScene();
  const [only] = cards.length === 1 ? cards : [];
  const title = only ? words.cardName(only.id) : t("cards", { count: cards.length });
  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.cards} tabIndex={0}>
        {[...cards.entries()].map(([place, card]) => (
          <figure key={place}>
            <CardFace design={design} id={card.id} whole />
            <figcaption>
              {countersOn(design, card).map(({ group, reading }) => (
                <p key={group.id}>
                  {group.label}: {words.reading(group, reading)}
                </p>
              ))}
            </figcaption>
          </figure>
        ))}
      </div>
    </Dialog>
  );
}
