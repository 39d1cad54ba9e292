import { useRef, useState } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import type { BoardProps } from "../contract";
import styles from "./Board.module.css";
import { Caption } from "./Caption";
import { type Heap, isPartOf, step } from "./clicks";
import type { BoardInput } from "./input";
import { Market } from "./Market";
import { messages } from "./messages";
import { PlayerBoard } from "./PlayerBoard";
import { type LastChange, remember } from "./recent";
import type { Event, Sheet, View } from "./shapes";
import { useFlights } from "./useFlights";
import { useFrames } from "./useFrames";
import { type Stage, useKeyboard } from "./useKeyboard";
import { describePick, describeScoringStep, prompt } from "./words";

export function Board(props: BoardProps<View, Event, Sheet>) {
  const { event, position, names, animate } = props;
  const t = useText(messages);
  const ref = useRef<HTMLElement>(null);
  const previous = animate ? props.previous : undefined;
  const { frame, at, skip } = useFrames(previous, event);
  const { view, scoringStep } = frame ?? { view: props.view };
  useFlights(ref, animate ? `${position}.${at}` : undefined);

  const [recent, setRecent] = useState(() => remember(undefined, position, event));
  const [held, setHeld] = useState<Heap>();
  if (recent.position !== position) {
    setRecent(remember(recent, position, event));
    setHeld(undefined);
  }

  // While a round is being scored, the tiles that the legal moves name are not on show yet.
  const legalMoves = frame ? [] : props.legalMoves;
  const input: BoardInput = {
    held,
    allows: (click) => step(held, click, legalMoves) !== undefined,
    suggests: (click) => !frame && isPartOf(props.suggested, click),
    onClick(click) {
      const result = step(held, click, legalMoves);
      if (!result) return;
      setHeld(result.held);
      if (result.move) props.onMove(result.move);
    },
  };
  let stage: Stage = "waiting";
  if (legalMoves.length > 0) stage = held ? "laying" : "picking";
  const onKeyDown = useKeyboard(ref, stage, input.onClick, () => setHeld(undefined));

  /** The last pick, for as long as its tiles lie where it put them. */
  const pick = event && (!event.scoring || (frame && !scoringStep)) ? event.pick : undefined;
  const pushed = previous?.workshops[pick?.workshop ?? -1]?.filter((c) => c !== pick?.colour) ?? [];

  function lastChangeOf(seat: number): LastChange {
    if (!frame) return recent.bySeat[seat] ?? {};
    return pick?.seat === seat ? { pick } : {};
  }

  function caption(): string {
    if (scoringStep) return describeScoringStep(scoringStep, names[scoringStep.seat] ?? "", t);
    if (stage !== "waiting") return prompt(view, held, t);
    if (pick) return describePick(pick, names[pick.seat] ?? "", t);
    return t(view.bonuses ? "over" : "dealt");
  }

  function onSkip() {
    // The button is about to go, and would take the focus with it.
    ref.current?.focus({ preventScroll: true });
    skip();
  }

  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label={t("board")}
      className={classes(styles.table, view.players.length === 2 && styles.duel)}
      onKeyDown={onKeyDown}
    >
      <div className={styles.layout}>
        <div className={styles.market}>
          <Market
            view={view}
            capacity={props.sheet.tiles}
            input={input}
            last={pick && { pick, pushed }}
            dealing={animate && !frame && !!event?.scoring}
          />
          <Caption
            view={view}
            text={caption()}
            onSkip={frame && props.legalMoves.length > 0 ? onSkip : undefined}
          />
        </div>
        <div className={styles.players}>
          {view.players.map((player, seat) => (
            <PlayerBoard
              // biome-ignore lint/suspicious/noArrayIndexKey: the index is the seat
              key={seat}
              seat={seat}
              name={names[seat] ?? ""}
              player={player}
              sheet={props.sheet}
              lastChange={lastChangeOf(seat)}
              flying={animate && pick?.seat === seat}
              scoringStep={scoringStep?.seat === seat ? scoringStep : undefined}
              hasMarker={view.marker === seat}
              isActive={seat === (frame ? scoringStep?.seat : props.toMove)}
              isViewer={seat === props.viewSeat}
              input={seat === props.toMove ? input : undefined}
            />
          ))}
        </div>
      </div>
    </section>
  );
}
