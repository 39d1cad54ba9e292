import { Link } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { GameTagline, GameThumbnail } from "@/games/GameCover";
import { LoadError } from "@/games/LoadError";
import { messages as gameMessages } from "@/games/messages";
import { useCatalog, useGameName, useRefusedFolders } from "@/games/useCatalog";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { PlayButtons } from "../new-table/PlayButtons";
import styles from "./GameList.module.css";
import { messages } from "./messages";

export function GameList() {
  const t = useText(messages);
  const catalog = useCatalog({ live: true });
  const refused = useRefusedFolders();
  // Whoever serves a folder of games has come for those, and must not miss an error in one.
  const games = catalog.data?.toSorted((a, b) => +b.scripted - +a.scripted);
  return (
    <section aria-label={t("games")}>
      {catalog.isPending && <Loading />}
      <ErrorNotice error={catalog.data ? undefined : catalog.error} onRetry={catalog.refetch} />
      <div className={styles.list}>
        {refused.map(({ name, loadError }) => (
          <div key={name} className={styles.refused}>
            <LoadError folder={name} cause={loadError} />
          </div>
        ))}
        {games?.map((game) => (
          <GameEntry key={game.id} game={game} />
        ))}
      </div>
    </section>
  );
}

function GameEntry({ game }: { game: Game }) {
  const name = useGameName(game.id);
  const t = useText(messages);
  const words = useText(gameMessages);
  const { minSeats: min, maxSeats: max } = game;
  return (
    <article className={styles.box} aria-label={name}>
      <div className={styles.lid}>
        <GameThumbnail id={game.id} />
      </div>
      <div className={styles.label}>
        <h2>{name}</h2>
        <p>
          <GameTagline id={game.id} />
        </p>
        <LoadError cause={game.loadError} />
        <div className={styles.facts}>
          <span>
            <Icon name="people" />
            {t(min === max ? "players" : "playerRange", { min, max })}
          </span>
          <Link to={`/rules/${game.id}`}>
            <Icon name="book" />
            {words("rules")}
          </Link>
        </div>
        <PlayButtons game={game} />
      </div>
    </article>
  );
}
