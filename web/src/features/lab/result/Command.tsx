import styles from "./result.module.css";

/** A command line, which one click selects. */
export function Command({ text }: { text: string }) {
  return <code className={styles.command}>{text}</code>;
}
