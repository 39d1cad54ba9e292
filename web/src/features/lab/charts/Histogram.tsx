import { axisFor, share } from "./axis";
import styles from "./charts.module.css";
import { Marks } from "./Marks";
import { Ticks } from "./Ticks";

/** It holds the whole numbers `from` to `to`, both included. */
export interface Bar {
  from: number;
  to: number;
  height: number;
  description: string;
}

interface Props {
  bars: Bar[];
  /** What the axis must hold: these bars, and those of any chart that stands beside them. */
  reach: Pick<Bar, "from" | "to">[];
  writeValue(tick: number): string;
  writeHeight(tick: number): string;
}

export function Histogram({ bars, reach, writeValue, writeHeight }: Props) {
  const { ticks } = axisFor(reach.flatMap(({ from, to }) => [from, to]));
  // A bar reaches half a unit past its values, so the scale does too.
  const [start, end] = [Math.min(...ticks) - 0.5, Math.max(...ticks) + 0.5];
  const values = {
    ticks: ticks.filter(Number.isInteger),
    place: (value: number) => (value - start) / (end - start),
  };
  const heights = axisFor([0, ...bars.map(({ height }) => height)]);
  const marks = bars.map(({ from, to, height, description }) => ({
    description,
    style: { left: share(values.place(from - 0.5)), right: share(1 - values.place(to + 0.5)) },
    content: <span style={{ height: share(heights.place(height)) }} />,
  }));
  return (
    <div className={styles.frame}>
      <Marks marks={marks} className={styles.histogram} markClassName={styles.bar}>
        <Ticks upright axis={heights} write={writeHeight} />
      </Marks>
      <Ticks axis={values} write={writeValue} />
    </div>
  );
}
