import { type Axis, share } from "./axis";
import styles from "./charts.module.css";

interface Props {
  axis: Axis;
  write(tick: number): string;
  /** Up the left side of a plot, with a line for each, and not along its foot. */
  upright?: boolean;
}

export function Ticks({ axis, write, upright }: Props) {
  return (
    <div aria-hidden="true" className={upright ? styles.upright : styles.ticks}>
      {axis.ticks.map((tick) => (
        <div key={tick} style={{ [upright ? "bottom" : "left"]: share(axis.place(tick)) }}>
          <span>{write(tick)}</span>
        </div>
      ))}
    </div>
  );
}
