import { axisFor, share } from "./axis";
import styles from "./charts.module.css";
import { Marks } from "./Marks";
import { Ticks } from "./Ticks";
import { SIGNS, type Tone } from "./tone";

export interface Dot {
  x: number;
  y: number;
  /** Written beside a dot that has a sign, where there is room. */
  label: string;
  description: string;
  tone: Tone;
}

interface Props {
  dots: Dot[];
  /** The height of a dashed line. */
  reference: number;
  /** How far a band reaches above and below that line. */
  margin?: number;
  names: { x: string; y: string };
  writeTick: Record<"x" | "y", (tick: number) => string>;
}

/** The room that a label needs, as shares of the plot's sides. */
const ROOM = { x: 0.14, y: 0.07 };

export function Scatter({ dots, reference, margin = 0, names, writeTick }: Props) {
  const across = axisFor([0, ...dots.map(({ x }) => x)]);
  const heights = [reference - margin, reference + margin, ...dots.map(({ y }) => y)];
  // Around a single value an axis grows upwards, which could take a rate past 100%.
  const up = axisFor(heights.every((y) => y === reference) ? [0, reference] : heights);
  const placed = dots
    .map((dot) => ({ ...dot, x: across.place(dot.x), y: up.place(dot.y) }))
    .sort((a, b) => a.x - b.x);
  const crowds = (dot: Dot, other: Dot) =>
    SIGNS[other.tone] && other.x - dot.x < ROOM.x && Math.abs(other.y - dot.y) < ROOM.y;

  const marks = placed.map((dot, index) => ({
    description: dot.description,
    tone: dot.tone,
    style: { left: share(dot.x), bottom: share(dot.y) },
    content: SIGNS[dot.tone] && (
      <>
        {SIGNS[dot.tone]}
        {!placed.slice(index + 1).some((other) => crowds(dot, other)) && <span>{dot.label}</span>}
      </>
    ),
  }));
  const band = {
    bottom: share(up.place(reference - margin)),
    top: share(1 - up.place(reference + margin)),
  };
  return (
    <div>
      <div className={styles.yName}>↑ {names.y}</div>
      <div className={styles.frame}>
        <Marks marks={marks} className={styles.scatter} markClassName={styles.dot}>
          {margin > 0 && <div className={styles.band} style={band} />}
          <Ticks upright axis={up} write={writeTick.y} />
          <div className={styles.level} style={{ bottom: share(up.place(reference)) }} />
        </Marks>
        <Ticks axis={across} write={writeTick.x} />
      </div>
      <div className={styles.xName}>{names.x} →</div>
    </div>
  );
}
