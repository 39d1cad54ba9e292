import type { Position } from "@/games/position";
import type { LoadedGame } from "@/games/useGame";
import { useEffectsNarrator, useNarrator } from "@/games/useNarrator";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./table.module.css";
import { useTable } from "./useTable";

interface Props {
  game: LoadedGame;
  moves: readonly Position[];
  /** The numbers of those that are not news, and so are not announced. */
  missed: readonly number[];
}

/** The latest moves, newest first. Screen readers announce each as it is made. */
export function MoveLog({ game, moves, missed }: Props) {
  const t = useText(messages);
  const { names } = useTable();
  const narrate = useNarrator(game, names);
  const effectsOf = useEffectsNarrator(game, names);
  return (
    <Panel>
      <h2>{t("moves")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.log} role="log" aria-label={t("moves")} tabIndex={0}>
        {moves.length === 0 && <p>{t("noMoves")}</p>}
        <ol>
          {moves.map((position) => (
            <li
              key={position.number}
              aria-live={missed.includes(position.number) ? "off" : undefined}
            >
              <span className={styles.number}>{position.number}</span>
              <SeatMark seat={position.lastMove?.seat ?? 0} />
              <span>
                {narrate(position)}
                <small>{effectsOf(position)}</small>
              </span>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
