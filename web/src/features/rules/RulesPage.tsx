import { useParams, useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { NotFound } from "@/app/NotFound";
import { GameTagline, GameThumbnail } from "@/games/GameCover";
import { GameHeading } from "@/games/GameHeading";
import { LoadError } from "@/games/LoadError";
import { messages } from "@/games/messages";
import { useCatalog, useGameName } from "@/games/useCatalog";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Loading } from "@/ui/Loading";
import { Felt, Panel, Stack } from "@/ui/Surface";
import { PlayButtons } from "../new-table/PlayButtons";
import styles from "./RulesPage.module.css";
import { RulesText } from "./RulesText";

/** A game's rules. `?variant=` shows, and offers to play, a variant of them. */
export default function RulesPage() {
  const { game: id = "" } = useParams();
  const { data: games, error, refetch } = useCatalog({ live: true });
  if (!games) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  const game = games.find((candidate) => candidate.id === id);
  return game ? <GameRules game={game} /> : <NotFound />;
}

function GameRules({ game }: { game: Game }) {
  const name = useGameName(game.id);
  const t = useText(messages);
  const variant = useSearchParams()[0].get("variant") ?? "";
  useTitle(t("rules"), name);
  return (
    <div className={styles.page}>
      <Stack>
        <GameHeading title={name} variant={variant} />
        <Felt>
          <GameThumbnail id={game.id} />
        </Felt>
        <p>
          <GameTagline id={game.id} />
        </p>
        <LoadError cause={game.loadError} />
        <PlayButtons game={game} variant={variant} />
      </Stack>
      <Panel className={styles.text}>
        <RulesText game={game.id} seats={0} variant={variant} />
      </Panel>
    </div>
  );
}
