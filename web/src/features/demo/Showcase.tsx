import { messages as gameMessages } from "@/games/messages";
import { useGameName } from "@/games/useCatalog";
import { seatNames } from "@/games/wording";
import { useText } from "@/i18n/useText";
import showcase from "@/offline/showcase.json";
import { GameLink } from "../open-tables/GameLink";
import styles from "../open-tables/RoomList.module.css";
import { messages } from "./messages";

/** Bots' matches and a league, which the workers compute on the first visit. */
export function Showcase() {
  const t = useText(messages);
  const { id, spec } = showcase.league;
  const name = useGameName(spec.game);
  return (
    <section className={styles.section} aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <ul className={styles.rooms}>
        {showcase.matches.map((match) => (
          <li key={match.id}>
            <BotMatch {...match} />
          </li>
        ))}
        <li>
          <GameLink game={spec.game} to={`/lab/${id}`} action={t("read")}>
            <strong>{t("league", { name })}</strong>
            <span>{t("leagueAbout")}</span>
          </GameLink>
        </li>
      </ul>
    </section>
  );
}

function BotMatch({ id, game, bots }: { id: string; game: string; bots: string[] }) {
  const t = useText(messages);
  const seats = bots.map((bot) => ({ name: "", bot }));
  const names = seatNames(seats, useText(gameMessages));
  return (
    <GameLink game={game} to={`/matches/${id}?play`} action={t("watch")}>
      <strong>{useGameName(game)}</strong>
      <span>{names.join(", ")}</span>
    </GameLink>
  );
}
