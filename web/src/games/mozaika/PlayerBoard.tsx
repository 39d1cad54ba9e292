import type { CSSProperties } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { SeatMark } from "@/ui/SeatMark";
import { seatColour } from "@/ui/seats";
import { type BoardInput, clickable, sourceSpot } from "./input";
import { MARKER } from "./marker";
import { messages } from "./messages";
import styles from "./PlayerBoard.module.css";
import type { LastChange } from "./recent";
import type { ScoringStep } from "./scoringFrames";
import type { Piece, Player, Sheet } from "./shapes";
import { Tile } from "./Tile";
import { Wall } from "./Wall";
import { floorLabel, rowLabel, signed, wallLabel } from "./words";

interface Props {
  seat: number;
  name: string;
  player: Player;
  sheet: Sheet;
  lastChange: LastChange;
  /** Whether the pick in `news` is being played out. */
  flying: boolean;
  /** The step of scoring that is being shown on this board. */
  scoringStep: ScoringStep | undefined;
  hasMarker: boolean;
  isActive: boolean;
  isViewer: boolean;
  /** Present on the board of the seat to move. */
  input: BoardInput | undefined;
}

export function PlayerBoard(props: Props) {
  const { seat, name, player, sheet, lastChange, scoringStep, input } = props;
  const t = useText(messages);
  const { pick, scoring } = lastChange;
  const from = pick && props.flying ? sourceSpot(pick.workshop) : undefined;
  const firstDropped = player.floor.length - (pick?.dropped ?? 0);
  const rowSpot = (row: number) => `row-${seat}-${row}`;
  const change = scoringStep?.points ?? (scoring && scoring.score - scoring.before.score);
  return (
    <section
      aria-label={name}
      className={classes(
        styles.place,
        props.isViewer && styles.own,
        props.isActive && styles.active,
        props.flying && styles.flying,
      )}
      style={{ "--seat": seatColour(seat) } as CSSProperties}
    >
      <div className={styles.board}>
        <div className={styles.heading}>
          <SeatMark seat={seat} />
          <b className={styles.name}>{name}</b>
          {props.hasMarker && (
            <span role="img" aria-label={t("marker")} title={t("marker")} className={styles.marker}>
              <Tile piece={MARKER} />
            </span>
          )}
          {change !== undefined && (
            <span className={change < 0 ? styles.loss : styles.gain}>{signed(change)}</span>
          )}
          <b role="img" aria-label={t("points", { count: player.score })} className={styles.score}>
            {player.score}
          </b>
        </div>
        <div className={styles.rows}>
          {player.rows.map((tiles, row) => (
            <button
              key={rowSpot(row)}
              type="button"
              aria-label={rowLabel(row, tiles, t)}
              className={styles.row}
              {...clickable(input, { row })}
            >
              {sheet.wall.slice(0, row + 1).map(([key], place) => (
                <Slot
                  key={key}
                  piece={tiles[place]}
                  isNew={pick?.row === row && place >= tiles.length - pick.placed}
                  from={from}
                  spot={place === 0 ? rowSpot(row) : undefined}
                />
              ))}
            </button>
          ))}
        </div>
        <Wall
          label={wallLabel(player.wall, t)}
          wall={player.wall}
          pattern={sheet.wall}
          scored={scoringStep?.kind === "tile" ? [scoringStep.tile] : (scoring?.tiles ?? [])}
          scoring={
            scoringStep?.kind === "tile"
              ? { ...scoringStep, from: rowSpot(scoringStep.tile.row) }
              : undefined
          }
        />
        <button
          type="button"
          aria-label={floorLabel(player.floor, t)}
          className={classes(styles.floor, scoringStep?.kind === "floor" && styles.charged)}
          {...clickable(input, { row: null })}
        >
          {sheet.floor.map((penalty, place) => {
            const piece = player.floor[place];
            const isNew = piece === MARKER ? !!pick?.marker : place >= firstDropped;
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: the index is the place
              <span key={place}>
                <Slot piece={piece} isNew={isNew} from={from} />
                {signed(-penalty)}
              </span>
            );
          })}
        </button>
      </div>
    </section>
  );
}

interface SlotProps {
  piece: Piece | undefined;
  isNew: boolean;
  /** Where a new piece flies in from. */
  from: string | undefined;
  spot?: string | undefined;
}

function Slot({ piece, isNew, from, spot }: SlotProps) {
  return (
    <span className={classes(styles.slot, piece && isNew && styles.new)} data-spot={spot}>
      {piece && <Tile piece={piece} data-from={isNew ? from : undefined} />}
    </span>
  );
}
