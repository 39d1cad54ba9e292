import { Link } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as gameMessages } from "@/games/messages";
import { cardOf } from "@/games/registry";
import { useCatalog, useGameName } from "@/games/useCatalog";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { PlayButtons } from "../new-table/PlayButtons";
import styles from "./GameList.module.css";
import { messages } from "./messages";

export function GameList() {
  const t = useText(messages);
  const catalog = useCatalog();
  return (
    <section aria-label={t("games")}>
      {catalog.isPending && <Loading />}
      <ErrorNotice error={catalog.error} onRetry={catalog.refetch} />
      <div className={styles.list}>
        {catalog.data?.map((game) => (
          <GameEntry key={game.id} game={game} />
        ))}
      </div>
    </section>
  );
}

function GameEntry({ game }: { game: Game }) {
  const card = cardOf(game.id);
  const name = useGameName(game.id);
  const t = useText(messages);
  const words = useText(gameMessages);
  const own = useText(card.messages);
  const { minSeats: min, maxSeats: max } = game;
  return (
    <article className={styles.box} aria-label={name}>
      <div className={styles.lid}>
        <card.Thumbnail />
      </div>
      <div className={styles.label}>
        <h2>{name}</h2>
        <p>{own("tagline")}</p>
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
