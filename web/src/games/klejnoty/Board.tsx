import { type KeyboardEvent, useState } from "react";
import type { Event, Sheet, View } from "@/gen/games/klejnoty";
import { useText } from "@/i18n/useText";
import type { BoardProps } from "../contract";
import { Bank } from "./Bank";
import styles from "./Board.module.css";
import { type Click, isPartOf, NOTHING, step } from "./clicks";
import { FlyingPieces } from "./FlyingPieces";
import { GEMS } from "./gems";
import { buttonTowards } from "./keys";
import { watch } from "./lastTurns";
import { Market, Patrons } from "./Market";
import { messages } from "./messages";
import { PlayerPanel } from "./PlayerPanel";
import { Tray } from "./Tray";
import { BoardContext, type BoardContextValue } from "./useBoard";
import { useKeptFocus } from "./useKeptFocus";

export function Board(props: BoardProps<View, Event, Sheet>) {
  const { view, sheet, event, position, legalMoves, viewSeat, toMove, names } = props;
  const t = useText(messages);
  const [selection, setSelection] = useState(NOTHING);
  const [lastTurns, setLastTurns] = useState(() => watch(undefined, position, event));
  const [shownSeat, setShownSeat] = useState(viewSeat);
  const onFocus = useKeptFocus();

  if (lastTurns.position !== position) setLastTurns(watch(lastTurns, position, event));
  // A selection may be a secret card, which must not outlast its owner's view.
  if (lastTurns.position !== position || shownSeat !== viewSeat) {
    setShownSeat(viewSeat);
    setSelection(NOTHING);
  }

  function onClick(click: Click) {
    const next = step(selection, click, legalMoves);
    if (!next) return;
    setSelection(next.selection);
    if (next.move !== undefined) props.onMove(next.move);
  }

  function onKeyDown(key: KeyboardEvent) {
    if (key.ctrlKey || key.metaKey || key.altKey) return;
    const gem = GEMS[Number(key.key) - 1];
    const button = buttonTowards(key.key, key.target as Element, key.currentTarget);
    if (gem) onClick({ on: view.phase === "return" ? "own" : "bank", gem });
    else if (key.key === "Escape") onClick({ on: "cancel" });
    else if (button) button.focus();
    else return;
    key.preventDefault();
  }

  const board: BoardContextValue = {
    view,
    sheet,
    t,
    playing: props.animate ? event : undefined,
    selection,
    allows: (click) => step(selection, click, legalMoves) !== undefined,
    canBuy: (card) => legalMoves.includes(`buy:${card}`),
    suggests: (click) => isPartOf(props.suggested, click),
    onClick,
  };

  return (
    <BoardContext value={board}>
      <section
        className={styles.board}
        aria-label={t("board")}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
      >
        <Patrons />
        <Market />
        <Bank />
        <Tray canMove={legalMoves.length > 0} viewSeat={viewSeat} />
        <div className={styles.players}>
          {view.players.map((player, seat) => (
            <PlayerPanel
              // biome-ignore lint/suspicious/noArrayIndexKey: the index is the seat
              key={seat}
              player={player}
              seat={seat}
              name={names[seat] ?? ""}
              isViewer={seat === viewSeat}
              isToMove={seat === toMove}
              lastTurn={lastTurns.bySeat[seat] ?? []}
            />
          ))}
        </div>
        {board.playing && <FlyingPieces key={position} event={board.playing} />}
      </section>
    </BoardContext>
  );
}
