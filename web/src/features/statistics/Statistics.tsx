import { useQuery } from "@tanstack/react-query";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { StatisticsService } from "@/gen/parlour/rooms/v1/statistics_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Loading } from "@/ui/Loading";
import { Prose, Stack } from "@/ui/Surface";
import { GameRecord } from "./GameRecord";
import { messages } from "./messages";
import { PastMatches } from "./PastMatches";
import styles from "./statistics.module.css";

/** A match is counted a moment after it ends, and may end behind the open dashboard. */
const READ_EVERY_MS = 3_000;

const COUNTING = [
  "countResult",
  "countResigned",
  "countCalledOff",
  "countAbandoned",
  "countStandIn",
  "countShared",
  "countRating",
] as const;

export default function Statistics() {
  const t = useText(messages);
  const statistics = useClient(StatisticsService);
  const { data, error, refetch } = useQuery({
    queryKey: ["statistics"],
    queryFn: async () => (await statistics.getStatistics({})).games,
    refetchInterval: READ_EVERY_MS,
  });
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  return (
    <Stack className={styles.statistics}>
      <div className={styles.records}>
        {data.map((record) => (
          <GameRecord key={record.game} record={record} />
        ))}
      </div>
      <PastMatches records={data} />
      <Prose className={styles.counting}>
        <h3>{t("counting")}</h3>
        <ul>
          {COUNTING.filter((rule) => !isDemo || rule !== "countRating").map((rule) => (
            <li key={rule}>{t.rich(rule)}</li>
          ))}
        </ul>
      </Prose>
    </Stack>
  );
}
