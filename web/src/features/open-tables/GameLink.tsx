import type { ReactNode } from "react";
import { Link } from "react-router";
import { GameThumbnail } from "@/games/GameCover";
import { classes } from "@/lib/classes";
import styles from "./RoomList.module.css";

interface Props {
  game: string;
  to: string;
  /** What following the link does, in a word or two. */
  action: string;
  /** Whether it waits for the viewer. */
  lit?: boolean | undefined;
  children: ReactNode;
}

/** A row with a game's picture, a few lines, and what following it does. */
export function GameLink({ game, to, action, lit, children }: Props) {
  return (
    <Link to={to} className={classes(styles.room, lit && styles.lit)}>
      <span className={styles.thumbnail}>
        <GameThumbnail id={game} />
      </span>
      <span className={styles.about}>{children}</span>
      <span className={styles.action}>{action}</span>
    </Link>
  );
}
