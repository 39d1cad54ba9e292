import { useId } from "react";
import { Link } from "react-router";
import { useGameName, useListedGame } from "@/games/useCatalog";
import type { GameStatistics, Tally } from "@/gen/parlour/rooms/v1/statistics_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { messages } from "./messages";
import styles from "./statistics.module.css";

const COUNTS = ["wins", "losses", "draws", "abandoned"] as const;

/** A player's results and rating in one game. */
export function GameRecord({ record }: { record: GameStatistics }) {
  const t = useText(messages);
  const titleId = useId();
  const { game, rating, againstPeople, againstBots } = record;
  const isListed = !!useListedGame(game);
  const sides = (
    [
      ["people", againstPeople],
      ["bots", againstBots],
    ] as const
  ).slice(isDemo ? 1 : 0);
  return (
    <section className={styles.record} aria-labelledby={titleId}>
      <h3 id={titleId}>{useGameName(game, record.gameName)}</h3>
      {!isDemo && (
        <p className={styles.rating}>
          <span>
            {rating
              ? t.rich("ownRating", {
                  rating: rating.rating.toFixed(),
                  deviation: rating.deviation.toFixed(),
                })
              : t("unrated")}
            {rating?.provisional && ` (${t("provisional")})`}
          </span>
          {isListed && <Link to={`/leaderboard/${game}`}>{t("leaderboard")}</Link>}
        </p>
      )}
      <table className={styles.figures}>
        <thead>
          <tr>
            <th scope="col">{t("against")}</th>
            {sides.map(([side]) => (
              <th key={side} scope="col">
                {t(side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {COUNTS.map((count) => (
            <tr key={count}>
              <th scope="row">{t(count)}</th>
              {sides.map(([side, tally]) => (
                <td key={side}>{t.intl.formatNumber(tally?.[count] ?? 0)}</td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">{t("ratio")}</th>
            {sides.map(([side, tally]) => (
              <Ratio key={side} tally={tally} />
            ))}
          </tr>
        </tbody>
      </table>
    </section>
  );
}

function Ratio({ tally }: { tally: Tally | undefined }) {
  const t = useText(messages);
  if (!tally?.losses) return <td>{tally?.wins ? t("unbeaten") : "–"}</td>;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return <td>{t.intl.formatNumber(tally.wins / tally.losses, digits)}</td>;
}
