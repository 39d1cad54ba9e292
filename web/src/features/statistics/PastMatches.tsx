import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useState } from "react";
import { Link } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { GameName } from "@/games/GameName";
import { useRules } from "@/games/useRules";
import { EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import { type GameStatistics, Verdict } from "@/gen/parlour/rooms/v1/statistics_pb";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { useOccupantNames } from "../table/useOccupantNames";
import { messages } from "./messages";
import styles from "./PastMatches.module.css";
import { type PastRow, usePastMatches } from "./usePastMatches";

function matchesIn(records: GameStatistics[]): number {
  return records
    .flatMap(({ againstPeople, againstBots }) => [againstPeople, againstBots])
    .flatMap((tally) => (tally ? [tally.wins, tally.losses, tally.draws, tally.abandoned] : []))
    .reduce((sum, count) => sum + count, 0);
}

export function PastMatches({ records }: { records: GameStatistics[] }) {
  const t = useText(messages);
  const [game, setGame] = useState("");
  const past = usePastMatches(game, matchesIn(records));
  return (
    <section className={styles.past}>
      <div className={styles.head}>
        <h3>{t("past")}</h3>
        {records.length > 1 && (
          <Select
            aria-label={t("game")}
            value={game}
            onChange={({ target }) => setGame(target.value)}
          >
            <option value="">{t("allGames")}</option>
            {records.map(({ game, gameName }) => (
              <option key={game} value={game}>
                <GameName id={game} unlisted={gameName} />
              </option>
            ))}
          </Select>
        )}
      </div>
      {past.isPending && <Loading />}
      {past.data?.length === 0 && <p className={styles.empty}>{t("empty")}</p>}
      <ol aria-label={t("past")}>
        {past.data?.map((row) => (
          <Line key={row.match.matchId} {...row} />
        ))}
      </ol>
      <ErrorNotice error={past.error} onRetry={past.refetch} />
      {past.hasNextPage && (
        <Button onClick={() => past.fetchNextPage({ cancelRefetch: false })}>{t("more")}</Button>
      )}
    </section>
  );
}

function Line({ match, seated }: PastRow) {
  const t = useText(messages);
  const { player } = useMe();
  const { verdict, ratingChange, endTime } = match;
  const others = useOccupantNames(seated).marked.filter(
    (_, seat) => match.seats[seat]?.occupant.value !== player?.id,
  );
  const seats = match.seats.length;
  // A past match doesn't tell its teams, so only the other of two is known to be a rival.
  const isDuel = !useRules(match.game, seats)?.cooperative && seats === 2;
  const outcome = match.calledOff ? "CALLED_OFF" : Verdict[verdict];
  const details = [
    endTime && t.intl.formatDateAndTime(timestampDate(endTime)),
    verdict === Verdict.UNCOUNTED &&
      !match.calledOff &&
      t(match.fromPosition ? "playedOn" : "sharedScreen"),
    match.reason === EndReason.RESIGNED && t("byResignation"),
    match.outdated && t("outdated"),
    match.variant && t("houseRules"),
    ratingChange !== undefined &&
      t("ratingChange", {
        change: t.intl.formatNumber(Math.round(ratingChange), { signDisplay: "exceptZero" }),
      }),
  ];
  return (
    <li>
      <Link to={`/matches/${match.matchId}`} className={styles.match}>
        <span className={styles.words}>
          <strong>
            <GameName id={match.game} unlisted={match.gameName} />
          </strong>{" "}
          {others.length > 0 &&
            t(isDuel ? "opponents" : "company", { names: t.intl.formatList(others) })}{" "}
          <small>{details.filter(Boolean).join(" · ")}</small>
        </span>{" "}
        <span className={styles.verdict} data-verdict={outcome}>
          {hasKey(messages, outcome) && t(outcome)}
        </span>
        <Icon name="play" />
      </Link>
    </li>
  );
}
