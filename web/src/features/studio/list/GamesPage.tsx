import { useQuery } from "@tanstack/react-query";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import { Refusal } from "../Refusal";
import { Intro } from "./Intro";
import styles from "./list.module.css";
import { messages } from "./messages";
import { NewGame } from "./NewGame";
import { OwnGame } from "./OwnGame";

export function GamesPage() {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const {
    data: games,
    error,
    refetch,
  } = useQuery({
    queryKey: ["studio", "games"],
    queryFn: async () => (await readPages(studio.listGames)).flatMap((page) => page.games),
    gcTime: 0,
  });
  return (
    <Stack>
      <Intro withSteps={games?.length === 0} />
      <Refusal error={error} onRetry={refetch} />
      {!games && !error && <Loading />}
      {!!games?.length && (
        <>
          <h2>{t("myGames")}</h2>
          <ul className={styles.games} aria-label={t("myGames")}>
            {games.map((game) => (
              <OwnGame key={game.id} game={game} onDeleted={refetch} />
            ))}
          </ul>
        </>
      )}
      {games && <NewGame />}
    </Stack>
  );
}
