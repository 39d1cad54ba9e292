import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { GameName } from "@/games/GameName";
import { useCatalog, useGameName } from "@/games/useCatalog";
import { type Standing, StatisticsService } from "@/gen/parlour/rooms/v1/statistics_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Panel, Row, Stack } from "@/ui/Surface";
import { PlayerName } from "../names/PlayerName";
import { messages } from "./messages";
import styles from "./statistics.module.css";

export default function LeaderboardPage() {
  const t = useText(messages);
  const catalog = useCatalog();
  const games = catalog.data?.filter(({ maxSeats }) => maxSeats > 1).map(({ id }) => id);
  const game = useParams().game ?? games?.[0] ?? "";
  const name = useGameName(game);
  const exists = games?.includes(game);
  const title = exists ? t("leaderboardOf", { game: name }) : t("leaderboard");
  useTitle(title);

  return (
    <Stack className={styles.page}>
      <h1>{title}</h1>
      <nav aria-label={t("games")}>
        <Row>
          {games?.map((id) => (
            <ButtonLink
              key={id}
              small
              to={`/leaderboard/${id}`}
              tone={id === game ? "primary" : "plain"}
              aria-current={id === game && "page"}
            >
              <GameName id={id} />
            </ButtonLink>
          ))}
        </Row>
      </nav>
      {catalog.isPending && <Loading />}
      <ErrorNotice error={catalog.error} onRetry={catalog.refetch} />
      {games && (exists ? <Standings game={game} /> : <Notice>{t("noSuchGame")}</Notice>)}
      <p className={styles.counting}>{t.rich("countRating")}</p>
    </Stack>
  );
}

function Standings({ game }: { game: string }) {
  const t = useText(messages);
  const statistics = useClient(StatisticsService);
  const { data, error, refetch } = useQuery({
    queryKey: ["leaderboard", game],
    queryFn: async () =>
      (await statistics.getLeaderboard({ game, pageSize: LARGEST_PAGE })).standings,
  });
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  if (data.length === 0) return <Notice>{t("nobodyRated")}</Notice>;
  const placed = data.filter(({ place }) => place > 0);
  const provisional = data.filter(({ place }) => place === 0);
  return (
    <>
      {placed.length > 0 && (
        <Panel>
          <StandingsTable label={t("leaderboard")} standings={placed} />
        </Panel>
      )}
      {provisional.length > 0 && (
        <Panel>
          <h2>{t("provisionalRatings")}</h2>
          <p className={styles.counting}>{t("provisionalHint")}</p>
          <StandingsTable label={t("provisionalRatings")} standings={provisional} />
        </Panel>
      )}
    </>
  );
}

const MEDALS = 3;

function StandingsTable({ label, standings }: { label: string; standings: Standing[] }) {
  const t = useText(messages);
  const { player } = useMe();
  return (
    <table className={classes(styles.figures, styles.standings)} aria-label={label}>
      <thead>
        <tr>
          {standings.some(({ place }) => place > 0) && <th scope="col">{t("place")}</th>}
          <th scope="col" className={styles.player}>
            {t("player")}
          </th>
          <th scope="col">{t("rating")}</th>
          <th scope="col">{t("matches")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ playerId, name, rating, place }) => (
          <tr key={playerId} aria-current={playerId === player?.id}>
            {place > 0 && (
              <td>
                <span className={classes(styles.place, place <= MEDALS && styles.medal)}>
                  {place}
                </span>
              </td>
            )}
            <th scope="row" className={styles.player}>
              <PlayerName player={{ id: playerId, name }} />{" "}
              {playerId === player?.id && <small>{t("you")}</small>}
            </th>
            <td>{rating?.rating.toFixed()}</td>
            <td>{t.intl.formatNumber(rating?.matches ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
