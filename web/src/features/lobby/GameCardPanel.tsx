import type { ReactNode } from "react";
import { findCard } from "@/games/registry";
import { Panel } from "@/ui/Surface";
import styles from "./LobbyPage.module.css";

/** A panel under a game's picture. */
export function GameCardPanel(props: { game: string | undefined; children: ReactNode }) {
  const Thumbnail = findCard(props.game ?? "")?.Thumbnail;
  return (
    <Panel className={styles.card}>
      <div className={styles.lid}>{Thumbnail && <Thumbnail />}</div>
      {props.children}
    </Panel>
  );
}
