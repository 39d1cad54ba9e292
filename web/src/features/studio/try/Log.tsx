import { readEvent } from "@/games/position";
import type { LoadedGame } from "@/games/useGame";
import { useEffectsNarrator, useNarrator } from "@/games/useNarrator";
import type { TryGameResponse } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { messages } from "./messages";
import { LOGGED } from "./trial";
import styles from "./try.module.css";

interface Props {
  game: LoadedGame;
  shown: TryGameResponse;
  names: readonly string[];
}

/** The last moves, the newest first. */
export function Log({ game, shown, names }: Props) {
  const t = useText(messages);
  const narrate = useNarrator(game, names);
  const effectsOf = useEffectsNarrator(game, names);
  const moves = shown.log
    .slice(-LOGGED)
    .reverse()
    .map((lastMove, ago) => ({
      number: shown.moves.length - ago,
      lastMove,
      event: readEvent(game.module.shapes.event, lastMove),
    }));
  return (
    <div className={styles.box} hidden={moves.length === 0}>
      <h2>{t("moves")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.log} role="log" aria-label={t("moves")} tabIndex={0}>
        <ol>
          {moves.map((move) => (
            <li key={move.number}>
              <span>{move.number}</span>
              <SeatMark seat={move.lastMove.seat} />
              <span>
                {narrate(move)} <small>{effectsOf(move)}</small>
              </span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
