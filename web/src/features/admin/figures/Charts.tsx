import { GameName } from "@/games/GameName";
import { useText } from "@/i18n/useText";
import { type Column, type Dataset, keyOf, totalOf } from "./datasets";
import styles from "./figures.module.css";
import { messages } from "./messages";
import { across, axisTop, formatValue, plot } from "./scale";

/** Beyond this many days, full-sized dots would run into each other on a phone. */
const ROOMY_DAYS = 31;

export function Day({ day, year }: { day: string; year?: "numeric" }) {
  const { intl } = useText(messages);
  return intl.formatDate(new Date(day), { day: "numeric", month: "short", year, timeZone: "UTC" });
}

/** A sample of a series' line. Its dashes tell it from the others without colour. */
export function Swatch({ series }: { series: number }) {
  return (
    <svg aria-hidden="true" width="24" height="8" data-series={series} className={styles.series}>
      <path d="M1 4h22" />
    </svg>
  );
}

/** A line for each column in `unit`. Only the lines stretch, so the labels stay legible. */
export function DayChart({ dataset, unit }: { dataset: Dataset; unit: Column["unit"] }) {
  const t = useText(messages);
  const { columns, rows } = dataset;
  const lines = columns.flatMap((column, index) =>
    column.unit === unit ? [{ ...column, values: rows.map(({ values }) => values[index]) }] : [],
  );
  const most = Math.max(...lines.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const top = axisTop(most, unit);
  const marked = new Set([0, Math.floor((rows.length - 1) / 2), rows.length - 1]);
  return (
    <div className={styles.chart} role="img" aria-label={t("chart")}>
      <div className={styles.values}>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatValue(value, unit, t.intl.locale, most)}</span>
        ))}
      </div>
      <svg
        aria-hidden="true"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        data-dense={rows.length > ROOMY_DAYS}
      >
        <path className={styles.grid} d="M0 0h100M0 50h100M0 100h100" />
        {lines.map(({ heading, values }, series) => {
          const { line, dots } = plot(values, top);
          return (
            <g key={heading} data-series={series} className={styles.series}>
              <path d={line} />
              <path d={dots} className={styles.dots} />
            </g>
          );
        })}
      </svg>
      <div className={styles.days}>
        {rows.map((row, index) => {
          const share = `${across(index, rows.length)}%`;
          return (
            marked.has(index) && (
              <span key={keyOf(row)} style={{ left: share, translate: `-${share}` }}>
                <Day day={keyOf(row)} />
              </span>
            )
          );
        })}
      </div>
    </div>
  );
}

/** A bar for each game: its finished matches, and then its abandoned ones, hollow. */
export function GameChart({ dataset }: { dataset: Dataset }) {
  const t = useText(messages);
  const most = Math.max(1, ...dataset.rows.map(totalOf));
  const share = (count: number) => `${(count / most) * 100}%`;
  return (
    <div className={styles.bars} role="img" aria-label={t("chart")}>
      {dataset.rows.map((row) => {
        const [finished = 0, abandoned = 0] = row.values;
        return (
          <div key={keyOf(row)}>
            <b>
              <GameName id={keyOf(row)} />
            </b>
            <span>{t("outcomes", { finished, abandoned })}</span>
            <svg aria-hidden="true">
              <rect data-series={0} width={share(finished)} height="100%" />
              <rect data-series={1} x={share(finished)} width={share(abandoned)} height="100%" />
            </svg>
          </div>
        );
      })}
    </div>
  );
}
