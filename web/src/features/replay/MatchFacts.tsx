import { timestampDate } from "@bufbuild/protobuf/wkt";
import { messages as gameMessages } from "@/games/messages";
import { describeEnding } from "@/games/wording";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./replay.module.css";
import { useSeatNames } from "./useMatch";

export function MatchFacts({ match }: { match: Match }) {
  const { names, marked } = useSeatNames(match);
  const t = useText(messages);
  const words = useText(gameMessages);
  const result = match.ending && describeEnding(match.ending, names, words);
  const start = match.startTime && timestampDate(match.startTime);
  return (
    <>
      <Panel>
        <h2>{result?.headline ?? t("running")}</h2>
        {result?.detail && <p>{result.detail}</p>}
        <ol className={styles.seats}>
          {marked.map((name, seat) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a seat is known by its number
            <li key={seat}>
              <SeatMark seat={seat} /> {name}
            </li>
          ))}
        </ol>
        <dl className={styles.facts}>
          <dt>{t("began")}</dt>
          <dd>{start && t.intl.formatDateAndTime(start)}</dd>
          <dt>{t("seed")}</dt>
          <dd>{match.seed ? <code>{match.seed}</code> : t("secret")}</dd>
        </dl>
      </Panel>
      {match.outdated ? (
        <Notice>{t.rich("outdated")}</Notice>
      ) : match.verified ? (
        <Notice tone="good">{t.rich("verified")}</Notice>
      ) : (
        <Notice tone="bad">
          {t.rich("faulty")} <span lang="en">{match.fault}</span>
        </Notice>
      )}
    </>
  );
}
