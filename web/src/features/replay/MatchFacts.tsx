import { timestampDate } from "@bufbuild/protobuf/wkt";
import { Link } from "react-router";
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

interface Props {
  match: Match;
  /** The one on the board, which tells the roles and teams. */
  position?: Position | undefined;
}

export function MatchFacts({ match, position }: Props) {
  const { names, marked } = useSeatNames(match);
  const t = useText(messages);
  const words = useText(endingMessages);
  const result = match.ending && describeEnding(match.ending, names, words);
  const sides = { roles: [], teams: [], ...position, ending: match.ending };
  const start = match.startTime && timestampDate(match.startTime);
  const takebacks = match.moves.filter(({ backTo }) => backTo !== undefined).length;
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
          {match.origin && (
            <>
              <dt>{t("origin")}</dt>
              <dd>
                <Link to={`/matches/${match.origin.matchId}?at=${match.origin.position}`}>
                  {t("originLink", { at: match.origin.position })}
                </Link>
              </dd>
            </>
          )}
          {takebacks > 0 && (
            <>
              <dt>{t("takebacks")}</dt>
              <dd>{takebacks}</dd>
            </>
          )}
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
