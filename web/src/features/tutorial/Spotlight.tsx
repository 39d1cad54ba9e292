import { useId } from "react";
import styles from "./tutorial.module.css";
import type { Measures } from "./useSpots";

const MARGIN = 3;

/** Dims the board but for its spots, and lets every click through. */
export function Spotlight({ spots }: Pick<Measures, "spots">) {
  const mask = useId();
  const frames = spots.map(({ name, x, y, width, height }) => (
    <rect
      key={name}
      x={x - MARGIN}
      y={y - MARGIN}
      width={width + 2 * MARGIN}
      height={height + 2 * MARGIN}
      rx={2 * MARGIN}
    />
  ));
  return (
    <svg className={styles.spotlight} aria-hidden="true">
      <mask id={mask}>
        <rect width="100%" height="100%" fill="white" />
        <g fill="black">{frames}</g>
      </mask>
      <rect className={styles.shade} width="100%" height="100%" mask={`url(#${mask})`} />
      <g className={styles.rings} data-rings>
        {frames}
      </g>
    </svg>
  );
}
