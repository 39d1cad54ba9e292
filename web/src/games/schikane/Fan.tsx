import { createPortal } from "react-dom";
import { useText } from "@/i18n/useText";
import { Dialog } from "@/ui/Dialog";
import styles from "./Board.module.css";
import { fullName, withCopies } from "./cards";
import { messages } from "./messages";
import { PlayingCard } from "./PlayingCard";
import type { Fanned } from "./scene";

/** Every card of a pile, side by side. It lies on paper, so it leaves the felt and its colours. */
export function Fan({ title, cards, isBuild, onClose }: Fanned & { onClose(): void }) {
  const t = useText(messages);
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <p>{t("fan.order")}</p>
      <ol className={styles.fan}>
        {withCopies(cards).map(({ card, copy }, index) => {
          const value = isBuild ? index + 1 : undefined;
          return (
            <li key={`${card} ${copy}`}>
              <PlayingCard card={card} value={value} />
              <span className="visually-hidden">{fullName(card, t, value)}</span>
            </li>
          );
        })}
      </ol>
    </Dialog>,
    document.body,
  );
}
