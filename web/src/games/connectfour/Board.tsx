import type { CSSProperties } from "react";
import type { Landing, View } from "@/gen/games/connectfour";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { CellGrid } from "@/ui/CellGrid";
import type { BoardProps } from "../contract";
import styles from "./Board.module.css";
import { type Disc, discsOf, fallMs } from "./discs";
import { messages } from "./messages";
import { CELL, centre, DiscPiece, Rack, RIM } from "./Rack";

const COLUMNS = 7;
const ROWS = 6;
const WIDTH = COLUMNS * CELL + 2 * RIM;
/** Where a disc waits above the rack, as a row. */
const ABOVE = -1.1;
const VIEW_BOX = `${-RIM} ${ABOVE * CELL} ${WIDTH} ${(ROWS - ABOVE) * CELL + 2 * RIM}`;
const MOVES = Array.from({ length: COLUMNS }, (_, column) => `${column + 1}`);

export function Board(props: BoardProps<View, Landing, unknown>) {
  const t = useText(messages);
  const { view, names, toMove } = props;
  const discs = discsOf(view.rows);
  const cells = MOVES.map((move, column) => {
    const owners = discs.filter((disc) => disc.column === column).map(({ seat }) => names[seat]);
    const stack = owners.reverse().join(", ");
    return { move, label: t(stack ? "column" : "emptyColumn", { move, stack }) };
  });

  return (
    <CellGrid
      label={t("board")}
      columns={COLUMNS}
      cells={cells}
      legalMoves={props.legalMoves}
      onMove={props.onMove}
      suggested={props.suggested}
      inset={`0 ${(100 * RIM) / WIDTH}%`}
    >
      {(aim) => (
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {MOVES.map((move, column) => (
            <text key={move} className={styles.number} x={centre(column)} y={centre(ABOVE)}>
              {move}
            </text>
          ))}
          {aim !== undefined && toMove !== undefined && (
            <DiscPiece disc={{ row: ABOVE, column: aim, seat: toMove }} />
          )}
          <Discs key={props.position} {...props} discs={discs} />
        </svg>
      )}
    </CellGrid>
  );
}

function Discs(props: BoardProps<View, Landing, unknown> & { discs: Disc[] }) {
  const { view, event, animate, discs } = props;
  const isLast = (disc: Disc) => disc.row === event?.row && disc.column === event.column;
  const isWinning = (disc: Disc) =>
    view.winning.some(([row, column]) => row === disc.row && column === disc.column);
  const won = view.winning.length > 0;
  const fall = event && {
    "--height": `${(event.row - ABOVE) * CELL}px`,
    "--fall": `${fallMs(event)}ms`,
  };

  return (
    <g className={classes(animate && styles.animated)} style={fall as CSSProperties}>
      <Rack columns={COLUMNS} rows={ROWS}>
        {discs.map((disc) => (
          <DiscPiece
            key={`${disc.row} ${disc.column}`}
            disc={disc}
            data-disc={disc.seat}
            className={classes(
              isLast(disc) && styles.falling,
              won && !isWinning(disc) && styles.dimmed,
            )}
          />
        ))}
      </Rack>
      {view.winning.map(([row, column]) => (
        <circle
          key={`${row} ${column}`}
          data-winning
          className={styles.lit}
          cx={centre(column)}
          cy={centre(row)}
          r="43"
        />
      ))}
      {event && (
        <circle
          data-last-move
          className={styles.last}
          cx={centre(event.column)}
          cy={centre(event.row)}
          r="30"
        />
      )}
    </g>
  );
}
