import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Icon, type IconName } from "@/ui/Icon";
import styles from "./Terms.module.css";
import { messages } from "./terms.messages";
import { type Term, useTerms } from "./useTerms";

const KINDS = ["rating", "pace", "rules", "origin"] as const;
const ICONS = { rating: "people", pace: "clock", rules: "book", origin: "play" } as const;
type Kind = (typeof KINDS)[number];

/** The pace, the rules and whether the match is rated. `only` picks some of them. */
export function Terms({ room, only = KINDS }: { room: Room; only?: readonly Kind[] }) {
  const t = useText(messages);
  const terms = useTerms(room);
  return (
    <ul className={styles.terms} aria-label={t("terms")}>
      {only.map((kind) => (
        <Line key={kind} icon={ICONS[kind]} term={terms[kind]} />
      ))}
    </ul>
  );
}

function Line({ icon, term }: { icon: IconName; term: Term | undefined }) {
  if (!term) return null;
  return (
    <li>
      <Icon name={icon} />
      <span>
        <strong>{term.title}</strong> {term.hint && <small>{term.hint}</small>}
      </span>
    </li>
  );
}
