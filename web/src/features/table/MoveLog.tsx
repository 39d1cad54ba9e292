import type { Position } from "@/games/position";
import type { LoadedGame } from "@/games/useGame";
import { useNarrator } from "@/games/useNarrator";
import { useText } from "@/i18n/useText";
import { SeatMark } from "@/ui/SeatMark";
import { Panel } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./table.module.css";
import { useTable } from "./useTable";

/** The latest moves, newest first. Screen readers announce each as it is added. */
export function MoveLog({ game, log }: { game: LoadedGame; log: readonly Position[] }) {
  const t = useText(messages);
  const narrate = useNarrator(game, useTable().names);
  return (
    <Panel>
      <h2>{t("moves")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.log} role="log" aria-label={t("moves")} tabIndex={0}>
        {log.length === 0 && <p>{t("noMoves")}</p>}
        <ol>
          {log.toReversed().map((position) => (
            <li key={position.number}>
              <span className={styles.number}>{position.number}</span>
              <SeatMark seat={position.lastMove?.seat ?? 0} />
              <span>{narrate(position)}</span>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
