import { axisFor, share } from "./axis";
import styles from "./charts.module.css";
import { Marks } from "./Marks";
import { Ticks } from "./Ticks";
import { type Tone, withSign } from "./tone";

export interface Estimate {
  label: string;
  value: number;
  interval: readonly [number, number];
  /** The value in words. */
  text: string;
  description: string;
  tone: Tone;
}

interface Props {
  estimates: Estimate[];
  /** Where a dashed line runs through all rows. Without one, the scale is from 0 to 1. */
  reference?: number;
  /** Values that the scale shows in any case. */
  atLeast?: number[] | undefined;
  writeTick(tick: number): string;
}

/** Estimates with their intervals, one under the other on a common scale. */
export function Forest({ estimates, reference, atLeast = [], writeTick }: Props) {
  const ends = estimates.flatMap(({ interval }) => interval);
  const axis = axisFor([...(reference === undefined ? [0, 1] : [reference]), ...atLeast, ...ends]);
  const at = (value: number) => share(axis.place(value));
  const marks = estimates.map(({ label, value, interval: [low, high], text, ...mark }) => ({
    ...mark,
    content: (
      <>
        <span>{label}</span>
        <b>{withSign(mark.tone, text)}</b>
        <span className={styles.track}>
          {reference !== undefined && (
            <span className={styles.reference} style={{ left: at(reference) }} />
          )}
          <span
            className={styles.interval}
            style={{ left: at(low), right: share(1 - axis.place(high)) }}
          />
          <span className={styles.estimate} style={{ left: at(value) }} />
        </span>
      </>
    ),
  }));
  return (
    <div>
      <Marks marks={marks} className={styles.forest} markClassName={styles.row} />
      <div className={styles.foot}>
        <Ticks axis={axis} write={writeTick} />
      </div>
    </div>
  );
}
