import styles from "./Badge.module.css";

const MOST = 99;

/** How many things wait, if any do. `label` says it in words, such as "2 unread messages". */
export function Badge({ count, label }: { count: number; label: string }) {
  if (count === 0) return null;
  return (
    <span className={styles.badge} title={label}>
      <span aria-hidden="true">{count > MOST ? `${MOST}+` : count}</span>
      <span className="visually-hidden">{label}</span>
    </span>
  );
}
