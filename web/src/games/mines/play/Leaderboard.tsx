import { useInfiniteQuery } from "@tanstack/react-query";
import { lazy, useState } from "react";
import { Link } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { PlayerName } from "@/features/names/PlayerName";
import { type BestRun, RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { Loading } from "@/ui/Loading";
import { Optional } from "@/ui/Optional";
import { Panel, Row } from "@/ui/Surface";
import { messages as boardMessages } from "../messages";
import { sizeName } from "../words";
import { messages } from "./messages";
import { type Contest, GAME, type Plan } from "./plan";
import styles from "./play.module.css";
import { useContests } from "./usePlan";

const PAGE_SIZE = 10;
const DAYS_OFFERED = 7;
const DAY_MS = 86_400_000;

const RemoveTime = lazy(() => import("./RemoveTime"));

/** The best times of a size or a day, at first those of the board that is being played. */
export function Leaderboard({ plan }: { plan: Plan }) {
  const t = useText(messages);
  const words = useText(boardMessages);
  const contests = useContests();
  const [choice, setChoice] = useState<number>();
  const { ranked = [], daily } = contests.data ?? {};

  const days = Array.from({ length: daily ? DAYS_OFFERED : 0 }, (_, ago) => {
    const date = new Date(Date.parse(daily?.day ?? "") - ago * DAY_MS);
    const shown = t.intl.formatDate(date, { day: "numeric", month: "short", timeZone: "UTC" });
    return {
      label: t("dailyOf", { day: shown }),
      contest: { day: date.toISOString().slice(0, 10) },
    };
  });
  const sizes = ranked.map(({ name, variant }) => ({
    label: sizeName(name, words),
    contest: { variant },
  }));
  const options = [...sizes, ...days];
  const played = ranked.findIndex(({ variant }) => variant === plan.variant);
  const index = choice ?? (plan.kind === "daily" ? sizes.length : Math.max(played, 0));
  const contest = options[index]?.contest;

  return (
    <Panel className={styles.panel}>
      <div className={styles.headed}>
        <h2>{t("bestTimes")}</h2>
        <Select
          aria-label={t("leaderboard")}
          value={index}
          onChange={({ target }) => setChoice(Number(target.value))}
        >
          {options.map(({ label }, value) => (
            <option key={label} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
      <ErrorNotice error={contests.error} onRetry={contests.refetch} />
      {contest && <Standings contest={contest} />}
    </Panel>
  );
}

function Standings({ contest }: { contest: Contest }) {
  const t = useText(messages);
  const runs = useClient(RunService);
  const list = useInfiniteQuery({
    queryKey: ["best runs", contest],
    initialPageParam: "",
    queryFn: ({ pageParam: pageToken }) =>
      runs.listBestRuns({ game: GAME, ...contest, pageSize: PAGE_SIZE, pageToken }),
    getNextPageParam: ({ nextPageToken }) => nextPageToken || undefined,
  });
  if (list.error) return <ErrorNotice error={list.error} onRetry={list.refetch} />;
  if (!list.data) return <Loading />;

  const own = list.data.pages[0]?.ownRun;
  const listed = [...list.data.pages.flatMap((page) => page.runs), ...(own ? [own] : [])];
  const best = [...new Map(listed.map((run) => [run.playerId, run])).values()];
  if (best.length === 0) return <p>{t("noTimes")}</p>;
  return (
    <>
      <table className={styles.standings} aria-label={t("bestTimes")}>
        <thead>
          <tr>
            <th scope="col">{t("place")}</th>
            <th scope="col">{t("player")}</th>
            <th scope="col">{t("time")}</th>
            <th scope="col">3BV</th>
            <th scope="col">3BV/s</th>
          </tr>
        </thead>
        <tbody>
          {best.map((run) => (
            <Standing
              key={run.playerId}
              contest={contest}
              run={run}
              isOwn={run.playerId === own?.playerId}
            />
          ))}
        </tbody>
      </table>
      <p className={styles.small}>{t(best[0]?.matchId ? "replayHint" : "replaysSealed")}</p>
      {list.hasNextPage && (
        <Row>
          <Button small disabled={list.isFetching} onClick={() => list.fetchNextPage()}>
            {t("more")}
          </Button>
        </Row>
      )}
    </>
  );
}

function Standing({ contest, run, isOwn }: { contest: Contest; run: BestRun; isOwn: boolean }) {
  const { isAdmin } = useMe();
  const t = useText(messages);
  const time = t("inSeconds", { seconds: Number(run.elapsedMs) / 1000 });
  return (
    <tr aria-current={isOwn || undefined}>
      <td>{run.place}</td>
      <th scope="row">
        <PlayerName player={{ id: run.playerId, name: run.name }} />
      </th>
      <td>
        {run.matchId ? (
          <Link to={`/matches/${run.matchId}`} title={t("replay")}>
            {time}
          </Link>
        ) : (
          time
        )}
        {isAdmin && (
          <div className={styles.removal}>
            <Optional>
              <RemoveTime contest={contest} run={run} time={time} />
            </Optional>
          </div>
        )}
      </td>
      <td>{run.difficulty}</td>
      <td>{t("rate", { rate: run.difficultyPerSecond })}</td>
    </tr>
  );
}
