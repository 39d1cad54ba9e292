import { useEffect, useMemo } from "react";
import { describeSeat } from "@/games/ending";
import { messages as endingMessages } from "@/games/ending.messages";
import { GameBoard } from "@/games/GameBoard";
import { durationOf, readPosition } from "@/games/position";
import module from "@/games/script/module";
import type { TryGameResponse } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { readJson } from "@/lib/shape";
import { Felt } from "@/ui/Surface";
import { useWorkspace } from "../useWorkspace";
import { Log } from "./Log";
import { messages } from "./messages";
import { type TrialState, waitsForBot } from "./trial";
import styles from "./try.module.css";
import { useSeatNames } from "./useSeatNames";

/** A designer is in more of a hurry than a player. */
const LONGEST_PAUSE_MS = 700;
const NO_MOVES: readonly string[] = [];

const positionOf = (answer: TryGameResponse) =>
  readPosition(module, { ...answer, position: answer.moves.length, lastMove: answer.log.at(-1) });

export function Table({ state, shown }: { state: TrialState; shown: TryGameResponse }) {
  const t = useText(messages);
  const endingWords = useText(endingMessages);
  const { trial } = useWorkspace();
  const names = useSeatNames(shown.seats);
  const { sheetJson } = shown;
  const game = useMemo(
    () => ({ module, sheet: readJson(module.shapes.sheet, sheetJson) }),
    [sheetJson],
  );
  const position = useMemo(() => positionOf(shown), [shown]);
  const previous = useMemo(
    () => state.previous && positionOf(state.previous).view,
    [state.previous],
  );
  const isCurrent = state.answer === shown;
  const isBotsTurn = waitsForBot(state);

  useEffect(() => {
    if (!isBotsTurn) return;
    const pause = Math.min(durationOf(module, position), LONGEST_PAUSE_MS);
    const timer = setTimeout(() => trial.botMove(), pause);
    return () => clearTimeout(timer);
  }, [isBotsTurn, position, trial]);

  const sides = names.flatMap((name, seat) => {
    const notes = describeSeat(seat, shown, endingWords);
    return notes.length > 0 ? `${name}: ${notes.join(", ")}` : [];
  });
  const mayMove = isCurrent && (!state.isBusy || state.at === position.number);

  return (
    <>
      <Felt
        className={classes(styles.felt, !isCurrent && styles.stale)}
        data-tried={position.number}
      >
        <GameBoard
          game={game}
          position={position}
          previous={previous}
          names={names}
          viewSeat={shown.viewSeat}
          legalMoves={mayMove ? shown.legalMoves : NO_MOVES}
          onMove={(move) => trial.move(move)}
        />
      </Felt>
      {sides.length > 0 && <p className={styles.sides}>{sides.join(" · ")}</p>}
      {shown.printed.length > 0 && (
        <div className={styles.box}>
          <h2>{t("printed")}</h2>
          <pre>{shown.printed.join("\n")}</pre>
        </div>
      )}
      <Log game={game} shown={shown} names={names} />
    </>
  );
}
