import { type Timestamp, timestampDate } from "@bufbuild/protobuf/wkt";
import { type ReactNode, useId } from "react";
import { Link } from "react-router";
import { messages as gameMessages } from "@/games/messages";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { Panel, Row, Stack } from "@/ui/Surface";
import type { Named } from "../names/names";
import { GuestMark } from "../names/PlayerName";
import styles from "./admin.module.css";
import { messages } from "./messages";

/** A titled sheet of paper. */
export function Card(props: { title: string; about?: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Panel role="region" aria-labelledby={titleId} className={styles.card}>
      <Stack>
        <div>
          <h2 id={titleId}>{props.title}</h2>
          {props.about && <p className={styles.soft}>{props.about}</p>}
        </div>
        {props.children}
      </Stack>
    </Panel>
  );
}

export function Entries({ empty, children }: { empty: string; children: ReactNode[] }) {
  if (children.length === 0) return <p className={styles.empty}>{empty}</p>;
  return <ul className={styles.entries}>{children}</ul>;
}

export function Entry({ actions, children }: { actions: ReactNode; children: ReactNode }) {
  return (
    <li>
      <div className={styles.facts}>{children}</div>
      <Row>{actions}</Row>
    </li>
  );
}

export function Tag({ bad, children }: { bad?: boolean; children: string }) {
  return <span className={classes(styles.tag, bad && styles.bad)}>{children}</span>;
}

export function DateTime({ time }: { time: Timestamp | undefined }) {
  const { intl } = useText(messages);
  if (!time) return null;
  const date = timestampDate(time);
  return <time dateTime={date.toISOString()}>{intl.formatDateAndTime(date)}</time>;
}

/** Leads to the player's entry. It is their present name, even if this admin has blocked them. */
export function PlayerLink({ player }: { player: (Named & { id: string }) | undefined }) {
  const t = useText(gameMessages);
  if (!player?.name) return <i>{t("deleted")}</i>;
  return (
    <Link to={`/admin/players?${new URLSearchParams({ query: player.id })}`}>
      <bdi>{player.name}</bdi>
      {player.registered === false && <GuestMark />}
    </Link>
  );
}

/** Exactly what someone typed: no Markdown, and no links to follow. */
export function Words({ text }: { text: string }) {
  return (
    <p className={styles.words} dir="auto">
      {text}
    </p>
  );
}
