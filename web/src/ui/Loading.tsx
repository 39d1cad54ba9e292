import { useText } from "@/i18n/useText";
import styles from "./Loading.module.css";
import { messages } from "./messages";
import { SeatMark } from "./SeatMark";

/** Appears only after a moment, so that a quick answer causes no flicker. */
export function Loading() {
  const t = useText(messages);
  return (
    <div className={styles.loading} role="status">
      {[0, 1, 2, 3].map((seat) => (
        <span key={seat} style={{ animationDelay: `${seat * 120}ms` }}>
          <SeatMark seat={seat} />
        </span>
      ))}
      <span className="visually-hidden">{t("loading")}</span>
    </div>
  );
}
