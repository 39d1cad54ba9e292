import type { Sheet, View } from "@/gen/games/schikane";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { seatColour } from "@/ui/seats";
import type { ScoreProps } from "../contract";
import styles from "./Score.module.css";
import { messages } from "./score.messages";

/** Why the match ended, and how far each player got through their stock. */
export function Score({ view, names, sheet }: ScoreProps<View, Sheet>) {
  const t = useText(messages);
  if (!view.ending) return null;
  const { stalemate, winners } = view.ending;
  const isTied = sheet.stalemate === "stock" && winners.length > 1;
  const reason = stalemate
    ? t(isTied ? "tied" : sheet.stalemate)
    : t("emptied", { name: names[winners[0] ?? 0] ?? "" });
  const ranking = view.seats.map(({ stock }, seat) => ({ seat, stock }));
  return (
    <div>
      <p>{reason}</p>
      <ul className={styles.ranking}>
        {ranking
          .sort((one, other) => one.stock - other.stock)
          .map(({ seat, stock }) => (
            <li key={seat}>
              <span className={styles.name}>
                <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>
              </span>
              <span className={styles.track} aria-hidden="true">
                <span style={{ flexGrow: 1 - stock / sheet.stock, background: seatColour(seat) }} />
              </span>
              <span>{t("left", { count: stock })}</span>
            </li>
          ))}
      </ul>
    </div>
  );
}
