import type { Sheet, View } from "@/gen/games/klejnoty";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import type { ScoreProps } from "../contract";
import { messages } from "./messages";
import styles from "./Score.module.css";
import { cardOf, patronOf } from "./sheet";
import { explainEnd } from "./words";

const COLUMNS = ["player", "cards", "patrons", "total", "bought"] as const;

function sum(faces: { points: number }[]): number {
  return faces.reduce((total, { points }) => total + points, 0);
}

export function Score({ view, names, sheet }: ScoreProps<View, Sheet>) {
  const t = useText(messages);
  const rows = view.players
    .map((player, seat) => ({ ...player, seat, won: view.winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
  return (
    <table className={styles.score}>
      <caption>{explainEnd(view, sheet, t)}</caption>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`score.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, won, cards, patrons, points }) => (
          <tr key={seat} className={classes(won && styles.won)}>
            <th scope="row">
              <SeatMark seat={seat} /> {names[seat]}
            </th>
            <td>{sum(cards.map((card) => cardOf(sheet, card)))}</td>
            <td>{sum(patrons.map((patron) => patronOf(sheet, patron)))}</td>
            <td className={styles.total}>{points}</td>
            <td>{cards.length}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
