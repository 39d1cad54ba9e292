import type { CSSProperties, ReactNode } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { type Heap, heapName } from "./clicks";
import { type BoardInput, clickable, sourceSpot } from "./input";
import styles from "./Market.module.css";
import { MARKER } from "./marker";
import { messages } from "./messages";
import { COLOURS, type Colour, type Pick, type View } from "./shapes";
import { Tile } from "./Tile";
import { countOf } from "./words";

interface Props {
  view: View;
  /** How many tiles a full workshop holds. */
  capacity: number;
  input: BoardInput;
  /** The pick that led here, and the tiles that it pushed into the centre. */
  last: { pick: Pick; pushed: Colour[] } | undefined;
  /** Whether the workshops have just been filled. */
  dealing: boolean;
}

/** The workshops in a ring round the centre, or in rows above it where fingers need room. */
export function Market({ view, capacity, input, last, dealing }: Props) {
  const t = useText(messages);
  const count = view.workshops.length;
  const ring = {
    "--workshops": count,
    "--full-side": Math.ceil(Math.sqrt(capacity)),
  } as CSSProperties;
  return (
    <div className={classes(styles.ring, count > 7 && styles.crowded)} style={ring}>
      {view.workshops.map((tiles, workshop) => (
        <fieldset
          key={sourceSpot(workshop)}
          aria-label={t("workshop", { number: workshop + 1 })}
          data-spot={sourceSpot(workshop)}
          className={classes(
            styles.workshop,
            tiles.length === 0 && styles.empty,
            last?.pick.workshop === workshop && styles.source,
            dealing && styles.dealing,
          )}
          style={
            { "--place": workshop, "--side": Math.ceil(Math.sqrt(tiles.length)) } as CSSProperties
          }
        >
          <Plate number={workshop + 1} />
          <b aria-hidden="true" className={styles.number}>
            {workshop + 1}
          </b>
          {tiles.map((colour, place) => (
            <HeapButton
              // biome-ignore lint/suspicious/noArrayIndexKey: tiles of one colour are alike
              key={place}
              heap={{ workshop, colour }}
              count={countOf(colour, tiles)}
              input={input}
              isRepeat={tiles.indexOf(colour) < place}
            >
              <Tile piece={colour} />
            </HeapButton>
          ))}
        </fieldset>
      ))}
      <Centre view={view} input={input} last={last} />
    </div>
  );
}

function Centre({ view, input, last }: Omit<Props, "capacity" | "dealing">) {
  const t = useText(messages);
  return (
    <fieldset aria-label={t("centre")} data-spot={sourceSpot(null)} className={styles.centre}>
      {view.marker === null && !view.bonuses && (
        <span role="img" aria-label={t("marker")} title={t("marker")}>
          <Tile piece={MARKER} />
        </span>
      )}
      {COLOURS.map((colour) => {
        const count = countOf(colour, view.centre);
        if (count === 0) return null;
        const from = last?.pushed.includes(colour) ? sourceSpot(last.pick.workshop) : undefined;
        return (
          <HeapButton key={colour} heap={{ workshop: null, colour }} count={count} input={input}>
            {count > 1 && <Tile piece={colour} className={styles.under} />}
            <Tile piece={colour} data-from={from} />
            <b className={styles.count}>{count}</b>
          </HeapButton>
        );
      })}
    </fieldset>
  );
}

interface HeapProps {
  heap: Heap;
  count: number;
  input: BoardInput;
  /** A further tile of a heap that already has a button for keyboards and screen readers. */
  isRepeat?: boolean;
  children: ReactNode;
}

function HeapButton({ heap, count, input, isRepeat, children }: HeapProps) {
  const t = useText(messages);
  return (
    <button
      type="button"
      className={styles.heap}
      aria-label={t(`tiles.${heap.colour}`, { count })}
      aria-pressed={input.held !== undefined && heapName(input.held) === heapName(heap)}
      {...clickable(input, { heap })}
      {...(isRepeat && { tabIndex: -1, "aria-hidden": true })}
    >
      {children}
    </button>
  );
}

function Plate({ number }: { number: number }) {
  return (
    <svg aria-hidden="true" viewBox="-50 -50 100 100" className={styles.plate}>
      <circle r="49" fill="#a9683a" />
      <circle r="47" fill="#f3e3c1" />
      <circle
        r="43"
        fill="none"
        stroke="#2f6db0"
        strokeWidth="2.6"
        strokeLinecap="round"
        pathLength="36"
        strokeDasharray="0 1"
      />
      <circle r="38.5" fill="#fbf2dc" stroke="#d9be8a" />
      <circle cy="-42" r="8" fill="#7a4308" />
      <text y="-37.8" textAnchor="middle" fontSize="12" fontWeight="700" fill="#fff6df">
        {number}
      </text>
    </svg>
  );
}
