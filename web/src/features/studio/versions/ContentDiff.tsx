import { useMemo } from "react";
import { useText } from "@/i18n/useText";
import { asRows, type Content, type Rows } from "../draft/content";
import { cardChanges, lineChanges } from "./differences";
import { messages } from "./messages";
import styles from "./versions.module.css";

const MARKS = { added: "+", removed: "−", kept: "" };
const TAGS = { added: "ins", removed: "del", kept: "span" } as const;

interface Props {
  before: Content | undefined;
  after: Content | undefined;
}

/** How a text differs by its lines, or a sheet by its cards. */
export function ContentDiff({ before, after }: Props) {
  if (typeof before === "object" || typeof after === "object") {
    return <CardsDiff before={asRows(before)} after={asRows(after)} />;
  }
  return <TextDiff before={before ?? ""} after={after ?? ""} />;
}

function TextDiff({ before, after }: { before: string; after: string }) {
  const groups = useMemo(() => lineChanges(before, after), [before, after]);
  return (
    <div className={styles.diff}>
      {[...groups.entries()].map(([nth, lines]) => (
        <div key={nth} className={styles.lines}>
          {lines.map(({ kind, number, text }) => {
            const Tag = TAGS[kind];
            return (
              <p key={kind + number} data-kind={kind}>
                <span>{number}</span>
                <span>{MARKS[kind]}</span>
                <Tag>{text}</Tag>
              </p>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function CardsDiff({ before, after }: { before: Rows; after: Rows }) {
  const t = useText(messages);
  const changes = useMemo(() => cardChanges(before, after), [before, after]);
  if (changes.length === 0) return <p className={styles.soft}>{t("sameCards")}</p>;
  return (
    <ul className={styles.diff}>
      {[...changes.entries()].map(([nth, { kind, name, cells }]) => (
        <li key={nth} className={styles.card} data-kind={kind}>
          <p>
            <b>{name}</b> <small>{t(kind)}</small>
          </p>
          <p>
            {cells.map((cell) => (
              <span key={cell.column}>
                <small>{cell.column}</small> {cell.before && <del>{cell.before}</del>}
                {cell.before && cell.after && " → "}
                {cell.after && <ins>{cell.after}</ins>}{" "}
              </span>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}
