import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import styles from "./Board.module.css";
import { messages } from "./messages";
import type { View } from "./shapes";

interface Props {
  view: View;
  /** What is happening, or what the viewer should do. */
  text: string;
  /** Present while scoring keeps the viewer from moving. */
  onSkip: (() => void) | undefined;
}

export function Caption({ view, text, onSkip }: Props) {
  const t = useText(messages);
  return (
    <div className={styles.caption}>
      <div>
        <p className={styles.supply}>
          {t("supply", { round: view.round, bag: view.bag.length, box: view.box.length })}
        </p>
        <p>{text}</p>
      </div>
      {onSkip && <Button onClick={onSkip}>{t("skip")}</Button>}
    </div>
  );
}
