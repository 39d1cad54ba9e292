import { useEffect, useMemo, useRef, useState } from "react";
import type { CardView, Event, RulesSheet, View } from "@/gen/games/script";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import type { BoardProps } from "../contract";
import styles from "./Board.module.css";
import { Enlarged } from "./cards/Enlarged";
import { FlyingCards } from "./cards/FlyingCards";
import { designOf, upTo } from "./design";
import { layoutOf } from "./layout";
import { changesOf, headline } from "./log";
import { messages } from "./messages";
import { Tray } from "./moves/Tray";
import { useFocus } from "./moves/useFocus";
import { useInput } from "./moves/useInput";
import { useSight } from "./moves/useSight";
import { Opening } from "./Opening";
import { SharedRow } from "./Parts";
import { Seat } from "./Seat";
import { type Scene, SceneContext } from "./useScene";
import { Words } from "./words";

const NOTHING: Event = { happenings: [] };
/** With more rivals than this, they sit in two columns. */
const FEW_RIVALS = 3;

export function Board(props: BoardProps<View, Event, RulesSheet>) {
  const { view, event = NOTHING, sheet, names, viewSeat, toAct, legalMoves, onMove } = props;
  const t = useText(messages);
  const design = designOf(sheet);
  const layout = useMemo(() => layoutOf(design), [design]);
  const words = new Words(design, names, t);
  const mover = viewSeat ?? toAct[0] ?? 0;
  const input = useInput({
    design,
    view,
    seat: mover,
    legalMoves,
    suggested: props.suggested,
    onMove,
  });
  const [enlarged, setEnlarged] = useState<CardView[]>();
  const table = useRef<HTMLDivElement>(null);
  useFocus(table, input);
  useSight(table, input);
  useEscape(input.draft || input.doubt ? input.cancel : undefined);

  const scene: Scene = {
    design,
    view,
    hidden: useMemo(() => new Set(view.hidden), [view]),
    changes: useMemo(() => changesOf(event), [event]),
    beat: props.animate ? props.position : undefined,
    hasRolled: event.happenings.some(({ type }) => type === "rolled"),
    viewSeat,
    toAct,
    input,
    words,
    t,
    enlarge: setEnlarged,
  };
  // In the order of play, from the viewer's left.
  const others = upTo(sheet.seats)
    .map((nth) => (nth + (viewSeat ?? 0)) % sheet.seats)
    .filter((seat) => seat !== viewSeat);
  const seating = viewSeat !== undefined && others.length > 0 && styles.seated;
  const isRoomy = others.length <= (seating ? 1 : FEW_RIVALS + 1);

  return (
    <SceneContext value={scene}>
      <div
        ref={table}
        className={classes(
          styles.table,
          seating,
          others.length > FEW_RIVALS && styles.crowded,
          isRoomy && styles.roomy,
        )}
      >
        <div className={styles.middle}>
          <Opening />
          {layout.rows.map((row) => (
            <SharedRow key={row[0]?.group.id} parts={row} />
          ))}
        </div>
        {viewSeat !== undefined && <Seat key={viewSeat} seat={viewSeat} parts={layout.seat} />}
        {props.interactive && toAct.length > 0 && <Tray lastMove={headline(event, words)} />}
        <div className={styles.others}>
          {others.map((seat) => (
            <Seat key={seat} seat={seat} parts={layout.seat} />
          ))}
        </div>
        <FlyingCards event={event} />
      </div>
      {enlarged && <Enlarged cards={enlarged} onClose={() => setEnlarged(undefined)} />}
    </SceneContext>
  );
}

/** On the window, since a touched card has no focus in Safari. An open dialog gets the key first. */
function useEscape(action: (() => void) | undefined) {
  useEffect(() => {
    const listen = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) action?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [action]);
}
