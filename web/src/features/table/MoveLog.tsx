import type { Position } from "@/games/position";
import type { LoadedGame } from "@/games/useGame";
import { useText } from "@/i18n/useText";
import { Panel } from "@/ui/Surface";
import { MoveList } from "./MoveList";
import { messages } from "./messages";
import styles from "./table.module.css";

interface Props {
  game: LoadedGame;
  moves: readonly Position[];
  /** The numbers of those that are not news, and so are not announced. */
  missed: readonly number[];
}

/** The latest moves, newest first. Screen readers announce each as it is made. */
export function MoveLog({ game, moves, missed }: Props) {
  const t = useText(messages);
  return (
    <Panel>
      <h2>{t("moves")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.log} role="log" aria-label={t("moves")} tabIndex={0}>
        {moves.length === 0 && <p>{t("noMoves")}</p>}
        <MoveList game={game} moves={moves} current={moves[0]?.number} missed={missed} />
      </div>
    </Panel>
  );
}
