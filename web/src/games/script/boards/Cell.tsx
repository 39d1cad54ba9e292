import type { CSSProperties } from "react";
import { classes } from "@/lib/classes";
import { Piece } from "@/ui/Piece";
import { SeatMark } from "@/ui/SeatMark";
import { seatColour, seatShape } from "@/ui/seats";
import { CardFace } from "../cards/CardFace";
import { paintOf } from "../colours";
import { Value } from "../counters/Value";
import { spot } from "../moves/spots";
import { useScene } from "../useScene";
import { useTouch } from "../useTouch";
import styles from "./CellBoard.module.css";
import { type Thing, thingInWords } from "./contents";
import type { Site } from "./geometry";

interface Props {
  site: Site;
  things: Thing[] | undefined;
  isTabStop: boolean;
  onFocus(): void;
}

export function Cell({ site: { cell, x, y }, things = [], isTabStop, onFocus }: Props) {
  const { design, changes, beat, words, t, enlarge } = useScene();
  const { isLive, marks, touch } = useTouch([spot.cell(cell.id)]);
  const cards = things.flatMap((thing) => (thing.is === "cards" ? thing.cards : []));
  const seen = cards.filter(({ id }) => id !== null).reverse();
  const paths = cell.paths.map((id) => words.cell(id)).join(", ");
  const label = [cell.name, ...things.map((thing) => thingInWords(thing, words))];
  const look = () => seen.length > 0 && enlarge(seen);
  return (
    // `disabled` would throw the focus out of the board after every move.
    <button
      type="button"
      className={classes(styles.cell, things.length > 1 && styles.shared)}
      style={{ "--x": x, "--y": y } as CSSProperties}
      aria-label={[...label, ...(paths ? [t("paths", { places: paths })] : [])].join(", ")}
      aria-disabled={!isLive && seen.length === 0}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => touch() || look()}
      onKeyDown={({ key }) => key.toLowerCase() === "z" && look()}
      {...marks}
    >
      <span className={styles.ground} style={paintOf(design.sheet, cell.colour)}>
        <span className={styles.name}>{cell.name}</span>
      </span>
      <span className={styles.things}>
        {things.map((thing) => {
          const isNew = changes.has(thing.id);
          return (
            <span
              key={`${thing.id} ${isNew && beat}`}
              className={classes(styles.thing, isNew && beat !== undefined && styles.arriving)}
              data-new={isNew || undefined}
              data-zone={thing.is === "cards" ? thing.id : undefined}
            >
              <Figure thing={thing} />
            </span>
          );
        })}
      </span>
    </button>
  );
}

const PAWN = "M0-1a.5 .5 0 01.3 .9L.8 1H-.8L-.3-.1A.5 .5 0 010-1z";

function Figure({ thing }: { thing: Thing }) {
  const { design, words } = useScene();
  switch (thing.is) {
    case "piece":
      return (
        <svg className={styles.piece} viewBox="-1.25 -1.2 2.5 2.5" aria-hidden="true">
          <Piece seat={thing.seat} x={0} y={0} radius={1} />
        </svg>
      );
    case "pawn": {
      const { owner, id } = thing;
      const fill = owner === undefined ? "var(--ivory)" : seatColour(owner);
      return (
        <svg className={styles.piece} viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
          <title>{words.counter(id)}</title>
          <path d={PAWN} fill={fill} stroke="var(--on-seat)" strokeWidth="0.1" />
          {owner !== undefined && (
            <path
              d={seatShape(owner)}
              fill="var(--on-seat)"
              transform="translate(0 .55) scale(.3)"
            />
          )}
        </svg>
      );
    }
    case "counter": {
      const { group, owner, reading } = thing;
      const word = typeof reading === "string" ? reading : group.id;
      const paint = owner === undefined ? paintOf(design.sheet, word) : undefined;
      return (
        <span className={styles.chip} style={paint} title={thingInWords(thing, words)}>
          {owner !== undefined && <SeatMark seat={owner} />}
          <Value group={group} reading={reading} />
        </span>
      );
    }
    case "cards":
      return (
        <span className={styles.cards}>
          <CardFace design={design} id={thing.cards.at(-1)?.id ?? null} />
          {thing.count > 1 && <span className={styles.chip}>{thing.count}</span>}
        </span>
      );
  }
}
