import type { ReactNode } from "react";
import { classes } from "@/lib/classes";
import type { Named } from "../names/names";
import { PlayerName } from "../names/PlayerName";
import { useShownName } from "../names/usePlayerName";
import styles from "./People.module.css";

interface ListProps {
  title: string;
  /** Shown while there is nobody. Without it, the whole list is left out then. */
  empty?: string;
  children: ReactNode[];
}

export function People({ title, empty, children }: ListProps) {
  if (children.length === 0 && !empty) return null;
  return (
    <section className={styles.people} aria-label={title}>
      <h2>{title}</h2>
      {children.length > 0 ? <ul>{children}</ul> : <p className={styles.empty}>{empty}</p>}
    </section>
  );
}

interface PersonProps {
  player: Named;
  /** A line under the name. */
  note?: ReactNode;
  /** Lights the mark, which `note` should also say in words. */
  online?: boolean;
  children?: ReactNode;
}

export function Person({ player, note, online, children }: PersonProps) {
  const { name } = useShownName()(player);
  return (
    <li className={styles.person}>
      <span className={styles.who}>
        <span className={classes(styles.mark, online && styles.online)} aria-hidden="true">
          {[...name][0]}
        </span>
        <span className={styles.about}>
          <PlayerName player={player} />
          {note && <small>{note}</small>}
        </span>
      </span>
      {children}
    </li>
  );
}
