import styles from "./Board.module.css";
import { useScene } from "./useScene";

/** What the script said in its set-up. No move tells it, so it isn't in the log. */
export function Opening() {
  const { view, words, t } = useScene();
  if (!view.opening?.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <p className={styles.opening} role="note" aria-label={t("opening")} tabIndex={0}>
      {view.opening.map((line) => words.line(line)).join("\n")}
    </p>
  );
}
