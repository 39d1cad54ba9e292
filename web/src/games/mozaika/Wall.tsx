import { classes } from "@/lib/classes";
import { isInRuns } from "./scoringFrames";
import type { Placement, Player, Sheet } from "./shapes";
import { Tile } from "./Tile";
import styles from "./Wall.module.css";

interface Props {
  label: string;
  wall: Player["wall"];
  /** Where each colour goes. */
  pattern: Sheet["wall"];
  /** The tiles whose points are shown. */
  scored: readonly Placement[];
  /** The tile that is being scored, and the spot that it comes from. */
  scoring: { tile: Placement; from?: string } | undefined;
}

export function Wall({ label, wall, pattern, scored, scoring }: Props) {
  return (
    <div role="img" aria-label={label} className={styles.wall}>
      {pattern.flatMap((colours, row) =>
        colours.map((colour, column) => {
          const isHere = (tile: Placement) => tile.row === row && tile.column === column;
          const points = scored.find(isHere)?.points;
          const counts = scoring && isInRuns(scoring.tile, row, column);
          const from = scoring && isHere(scoring.tile) ? scoring.from : undefined;
          return (
            <span key={`${colours[0]}${colour}`} className={classes(counts && styles.counts)}>
              <Tile piece={colour} sketch={wall[row]?.[column] !== colour} data-from={from} />
              {points !== undefined && <b className={styles.points}>+{points}</b>}
            </span>
          );
        }),
      )}
    </div>
  );
}
