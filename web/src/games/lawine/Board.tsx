import type { CSSProperties } from "react";
import type { Avalanche, Pile, Sheet, View } from "@/gen/games/lawine";
import { useText } from "@/i18n/useText";
import { CellGrid } from "@/ui/CellGrid";
import { Piece } from "@/ui/Piece";
import type { BoardProps } from "../contract";
import { cellName, type Step } from "./avalanche";
import styles from "./Board.module.css";
import { messages } from "./messages";
import { CELL, centre, STONE, Tile } from "./Tile";
import { useAvalanche } from "./useAvalanche";

/** The room for the letters and numbers, as a share of the cells' width. */
const MARGIN = 0.055;

export function Board(props: BoardProps<View, Avalanche, Sheet>) {
  const t = useText(messages);
  const { view, event, sheet, names } = props;
  const { size } = view;
  const { wave, step } = useAvalanche(props.animate ? event : undefined, size);
  const rolling = step !== undefined && !!event?.waves.length;
  const capacity = (index: number) => sheet.capacities[index] ?? 0;
  const margin = MARGIN * size * CELL;
  const side = size * CELL + 2 * margin;

  const cells = view.cells.map(({ owner, stones }, index) => {
    const move = cellName(index, size);
    const values = { move, stones, capacity: capacity(index), name: names[owner ?? 0] ?? "" };
    return { move, label: t(owner === null ? "emptyCell" : "cell", values) };
  });

  function stoneClass(pile: Pile, index: number, spot: number) {
    if (step && wave === 0 && index === event?.cell && spot === pile.stones - 1)
      return styles.placed;
    return pile.stones >= capacity(index) - 1 ? styles.loaded : undefined;
  }

  return (
    <CellGrid
      label={t("board")}
      columns={size}
      cells={cells}
      legalMoves={rolling ? [] : props.legalMoves}
      onMove={props.onMove}
      suggested={props.suggested}
      inset={`${(100 * margin) / side}%`}
    >
      {(aim) => (
        <svg viewBox={`${-margin} ${-margin} ${side} ${side}`} aria-hidden="true">
          <Coordinates size={size} margin={margin} />
          {(step ?? view).cells.map((pile, index) => (
            <Tile
              key={cellName(index, size)}
              {...centre(index, size)}
              pile={pile}
              capacity={capacity(index)}
              stoneClass={(spot) => stoneClass(pile, index, spot)}
            />
          ))}
          {event && <Frame cell={event.cell} size={size} className={styles.last} data-last-move />}
          {aim !== undefined && <Frame cell={aim} size={size} className={styles.aim} />}
          {step && wave > 0 && (
            <Wave key={wave} number={wave} step={step} size={size} seat={props.movedSeat ?? 0} />
          )}
        </svg>
      )}
    </CellGrid>
  );
}

function Coordinates({ size, margin }: { size: number; margin: number }) {
  const diagonal = Array.from({ length: size }, (_, line) => line * (size + 1));
  return (
    <g className={styles.coordinates} fontSize={margin * 0.62}>
      {diagonal.map((cell) => (
        <g key={cell}>
          <text x={centre(cell, size).x} y={-margin / 2}>
            {cellName(cell, size).slice(0, 1)}
          </text>
          <text x={-margin / 2} y={centre(cell, size).y}>
            {cellName(cell, size).slice(1)}
          </text>
        </g>
      ))}
    </g>
  );
}

function Frame(props: { cell: number; size: number; className: string | undefined }) {
  const { cell, size, ...rest } = props;
  const { x, y } = centre(cell, size);
  return <rect x={x - 46} y={y - 46} width="92" height="92" rx="15" {...rest} />;
}

function Wave(props: { number: number; step: Step; size: number; seat: number }) {
  const { number, step, size, seat } = props;
  const bursts = new Set(step.flights.map(({ from }) => from));
  return (
    <g data-wave={number} style={{ "--wave": `${step.ms}ms` } as CSSProperties}>
      {[...bursts].map((cell) => (
        <Frame key={cell} cell={cell} size={size} className={styles.burst} />
      ))}
      {step.flights.map(({ from, to }) => {
        const [start, end] = [centre(from, size), centre(to, size)];
        const offset = { "--from": `${start.x - end.x}px ${start.y - end.y}px` };
        return (
          <g key={`${from} ${to}`} className={styles.flying} style={offset as CSSProperties}>
            <Piece seat={seat} radius={STONE * 1.15} {...end} />
          </g>
        );
      })}
    </g>
  );
}
