import { isTakenBack, type Position } from "@/games/position";
import type { LoadedGame } from "@/games/useGame";
import { useEffectsNarrator, useNarrator } from "@/games/useNarrator";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { messages } from "./messages";
import styles from "./table.module.css";
import { useTable } from "./useTable";

interface Props {
  game: LoadedGame;
  moves: readonly Position[];
  /** The number of the move to stress. */
  current: number | undefined;
  /** The numbers of those that are not news, and so are not announced. */
  missed?: readonly number[];
}

/** Moves and takebacks in words. A move that has been taken back is struck out. */
export function MoveList({ game, moves, current, missed = [] }: Props) {
  const t = useText(messages);
  const { names } = useTable();
  const narrate = useNarrator(game, names);
  const effectsOf = useEffectsNarrator(game, names);
  return (
    <ol>
      {moves.map((position) => {
        const { number, lastMove, takeback } = position;
        const isUndone = !takeback && isTakenBack(number, moves);
        return (
          <li
            key={number}
            aria-current={number === current || undefined}
            aria-live={missed.includes(number) || isUndone ? "off" : undefined}
          >
            <span className={styles.number}>{number}</span>
            <SeatMark seat={(takeback ?? lastMove)?.seat ?? 0} />
            <span>
              {isUndone ? <s>{narrate(position)}</s> : narrate(position)}
              <small>{isUndone ? t("takenBack") : effectsOf(position)}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
