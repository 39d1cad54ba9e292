import { useId, useMemo } from "react";
import type { Review } from "@/gen/parlour/experiments/v1/reviews_pb";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { seatColour } from "@/ui/seats";
import type { ReplayProps } from "../contract";
import { lineOf, placeOf, pointAt } from "./graph";
import { messages } from "./messages";
import styles from "./review.module.css";

const TICKS = [1, 0.5, 0];

/** Each seat's chance along the match. A slider lies over the picture, for the pointer and the keys. */
export function ChanceGraph(props: ReplayProps & { review: Review }) {
  const { names, position, goTo } = props;
  const { chances, mistakes } = props.review;
  const t = useText(messages);
  const titleId = useId();
  const count = names.length;
  const lines = useMemo(
    () => Array.from({ length: count }, (_, seat) => ({ seat, points: lineOf(chances, seat) })),
    [chances, count],
  );
  const now = pointAt(chances, position);
  const chanceOf = (seat: number) => t("percent", { share: chances[now]?.seats[seat] ?? 0 });
  const at = (index: number, seat: number) => {
    const { x, y } = placeOf(chances, index, seat);
    return { left: `${x}%`, top: `${y}%` };
  };
  const inWords = names.map((name, seat) => `${name} ${chanceOf(seat)}`).join(", ");
  return (
    <figure className={styles.figure}>
      <figcaption id={titleId}>{t("graph")}</figcaption>
      <div className={styles.graph}>
        <div className={styles.ticks} aria-hidden="true">
          {TICKS.map((share) => (
            <span key={share}>{t("percent", { share })}</span>
          ))}
        </div>
        <div className={styles.plot}>
          <svg aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
            <path className={styles.grid} d="M0 0h100M0 50h100M0 100h100" />
            <path className={styles.cursor} d={`M${placeOf(chances, now, 0).x} 0v100`} />
            {lines.map(({ seat, points }) => (
              <polyline key={seat} points={points} stroke={seatColour(seat)} />
            ))}
          </svg>
          {mistakes.map(({ position, seat }) => (
            <span
              key={position}
              className={styles.mark}
              style={at(pointAt(chances, position), seat)}
            />
          ))}
          {lines.map(({ seat }) => (
            <span key={seat} className={styles.seat} style={at(now, seat)}>
              <SeatMark seat={seat} />
            </span>
          ))}
          <input
            type="range"
            aria-labelledby={titleId}
            aria-valuetext={`${t("move", { position: chances[now]?.position ?? 0 })}: ${inWords}`}
            min={0}
            max={chances.length - 1}
            value={now}
            onChange={({ target }) => goTo(chances[target.valueAsNumber]?.position ?? 0)}
          />
        </div>
      </div>
      <ul className={styles.legend}>
        {lines.map(({ seat }) => (
          <li key={seat}>
            <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi> <b>{chanceOf(seat)}</b>
          </li>
        ))}
        {mistakes.length > 0 && (
          <li>
            <span className={styles.ring} /> {t("mark")}
          </li>
        )}
      </ul>
    </figure>
  );
}
