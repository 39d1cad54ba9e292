import type { LoadedGame } from "@/games/useGame";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { MoveList } from "./MoveList";
import { messages } from "./messages";
import styles from "./table.module.css";
import type { RecapState } from "./useRecap";

interface Props {
  game: LoadedGame;
  recap: RecapState;
  keepFocus(): void;
  showBoard(): void;
}

/** What has happened since the player's last move. */
export function RecapPanel({ game, recap, keepFocus, showBoard }: Props) {
  const t = useText(messages);
  const { start, moves, board } = recap;
  const title = t(start ? "recap.since" : "recap.latest");
  const close = () => {
    keepFocus();
    recap.close();
  };
  const watch = () => {
    showBoard();
    recap.watch();
  };
  return (
    <section className={styles.recap} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button small icon={board ? "pause" : "play"} onClick={board ? recap.stop : watch}>
          {t(board ? "recap.stop" : "recap.watch")}
        </Button>
        <IconButton small icon="close" label={t("recap.close")} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.log} tabIndex={0}>
        <MoveList game={game} moves={moves} current={board?.position.number} />
      </div>
    </section>
  );
}
