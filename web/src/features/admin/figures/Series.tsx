import type { DurationSeries } from "@/gen/parlour/common/v1/figures_pb";
import { useText } from "@/i18n/useText";
import adminStyles from "../admin.module.css";
import { DayChart, GameChart, Swatch } from "./Charts";
import { DatasetTable } from "./DatasetTable";
import { type Counts, countDataset, type Dataset, durationDataset, type Word } from "./datasets";
import styles from "./figures.module.css";
import { messages } from "./messages";
import { daysOf, type Period } from "./period";
import { formatValue } from "./scale";

/** One figure over a period. Its id is its title's key, and names its file. */
export interface Figure {
  id: Word;
  period: Period;
}

export function NoData() {
  return <p className={adminStyles.empty}>{useText(messages)("nothing")}</p>;
}

export function DurationFigure({ series, ...figure }: Figure & { series?: DurationSeries }) {
  const { medianSeconds = 0, p90Seconds = 0, count = 0 } = series?.overall ?? {};
  if (count === 0) return <NoData />;
  const dataset = durationDataset(daysOf(figure.period), series);
  const overall = [medianSeconds, p90Seconds, count];
  return <OverTime {...figure} dataset={dataset} unit="seconds" overall={overall} />;
}

export function CountFigure({ counts, ...figure }: Figure & { counts: Counts }) {
  const overall = counts.map(([, series]) => series?.overall ?? 0);
  if (overall.every((count) => count === 0)) return <NoData />;
  const dataset = countDataset(daysOf(figure.period), counts);
  return <OverTime {...figure} dataset={dataset} unit="count" overall={overall} />;
}

export function GameFigure(props: Figure & { dataset: Dataset }) {
  const t = useText(messages);
  if (props.dataset.rows.length === 0) return <NoData />;
  return (
    <>
      <GameChart dataset={props.dataset} />
      <DatasetTable folded title={t(props.id)} {...props} />
    </>
  );
}

interface OverTimeProps extends Figure {
  dataset: Dataset;
  /** Of the columns that are drawn, which come first. */
  unit: "count" | "seconds";
  /** Each column's value for the whole period. These double as the chart's legend. */
  overall: number[];
}

function OverTime({ unit, overall, ...table }: OverTimeProps) {
  const t = useText(messages);
  return (
    <>
      <dl className={styles.overall}>
        {table.dataset.columns.map((column, index) => (
          <div key={column.heading}>
            <dt>{t(column.heading)}</dt>
            <dd>
              {formatValue(overall[index] ?? 0, column.unit, t.intl.locale)}
              {column.unit === unit && <Swatch series={index} />}
            </dd>
          </div>
        ))}
      </dl>
      <DayChart dataset={table.dataset} unit={unit} />
      <DatasetTable folded title={t(table.id)} {...table} />
    </>
  );
}
