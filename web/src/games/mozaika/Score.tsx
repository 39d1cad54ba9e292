import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import type { ScoreProps } from "../contract";
import styles from "./Score.module.css";
import { messages } from "./score.messages";
import { BONUS_KINDS, type Sheet, type View } from "./shapes";

/** Each seat's score as a sum: the rounds, and each bonus that it earned. */
export function Score({ view, names }: ScoreProps<View, Sheet>) {
  const t = useText(messages);
  const results = (view.bonuses ?? [])
    .map((bonuses, seat) => ({ bonuses, seat, total: view.players[seat]?.score ?? 0 }))
    .sort((a, b) => b.total - a.total || b.bonuses.rows.count - a.bonuses.rows.count);
  const hasFullRow = results.some(({ bonuses }) => bonuses.rows.count > 0);
  const [first, second] = results;
  const hasEqualRows = first?.bonuses.rows.count === second?.bonuses.rows.count;
  return (
    <section aria-label={t("title")}>
      <p>
        {t(hasFullRow ? "why.row" : "why.tiles")}{" "}
        {first?.total === second?.total && t(hasEqualRows ? "tie" : "tieBreak")}
      </p>
      <ul className={styles.results}>
        {results.map(({ bonuses, seat, total }) => (
          <li key={seat}>
            <b>
              <SeatMark seat={seat} /> {names[seat]}
            </b>
            <dl>
              <dt>{t("rounds")}</dt>
              <dd>{BONUS_KINDS.reduce((rest, kind) => rest - bonuses[kind].points, total)}</dd>
              {BONUS_KINDS.map((kind) => [
                <dt key="term">{t(kind, { count: bonuses[kind].count })}</dt>,
                <dd key="points">+{bonuses[kind].points}</dd>,
              ])}
              <dt>{t("total")}</dt>
              <dd>{total}</dd>
            </dl>
          </li>
        ))}
      </ul>
    </section>
  );
}
