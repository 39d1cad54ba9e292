import { timestampDate } from "@bufbuild/protobuf/wkt";
import { describeEnding, describeSeat } from "@/games/ending";
import { messages as endingMessages } from "@/games/ending.messages";
import type { Position } from "@/games/position";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./replay.module.css";
import { useSeatNames } from "./useMatch";

/** `position` is the one on the board, which tells the roles and teams. */
export function MatchFacts({ match, position }: { match: Match; position?: Position | undefined }) {
  const { names, marked } = useSeatNames(match);
  const t = useText(messages);
  const words = useText(endingMessages);
  const result = match.ending && describeEnding(match.ending, names, words);
  const sides = { roles: [], teams: [], ...position, ending: match.ending };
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
              <SeatMark seat={seat} /> {name}{" "}
              <small>{describeSeat(seat, sides, words).join(" · ")}</small>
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
