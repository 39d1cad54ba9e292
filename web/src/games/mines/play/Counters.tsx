import { useEffect, useState } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { countGlyphs, type Picture } from "../picture";
import { messages } from "./messages";
import { outcomeOf } from "./outcome";
import styles from "./play.module.css";
import type { State } from "./session";

const TICK_MS = 200;

interface Props {
  state: State;
  picture: Picture;
  onNew: (() => void) | undefined;
}

/** The mine counter, the button for a new board, and the timer. */
export function Counters({ state, picture, onNew }: Props) {
  const t = useText(messages);
  const { view } = state;
  const outcome = outcomeOf(state.run);
  const safeLeft = countGlyphs(view.rows, /[.F]/g) - view.mines;
  return (
    <div className={styles.counters} data-outcome={outcome}>
      <p className={styles.counter}>
        <Icon name="flag" />
        <span className="visually-hidden">{t("minesLeft")}</span>
        <span data-counter="mines">{view.mines - countGlyphs(picture, /[FW]/g)}</span>
      </p>
      {onNew && (
        <Button
          small
          icon={outcome === "won" ? "check" : outcome === "lost" ? "close" : undefined}
          aria-keyshortcuts="F2"
          onClick={onNew}
        >
          {t("newBoard")}
        </Button>
      )}
      <p className={styles.counter} role="timer">
        <Icon name="clock" />
        <span className="visually-hidden">{t("seconds")}</span>
        <Seconds state={state} />
      </p>
      <p className="visually-hidden" role="status">
        {outcome ? t(outcome) : state.run && t("safeLeft", { count: safeLeft })}
      </p>
    </div>
  );
}

function Seconds({ state: { run, startedAt } }: { state: State }) {
  const t = useText(messages);
  const [running, setRunning] = useState(0);
  const ended = run?.ending !== undefined;
  useEffect(() => {
    const tick = () => setRunning(Math.floor((performance.now() - (startedAt ?? 0)) / 1000));
    if (startedAt === undefined || ended) return setRunning(0);
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [startedAt, ended]);
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return (
    <span>{ended ? t.intl.formatNumber(Number(run?.elapsedMs) / 1000, digits) : running}</span>
  );
}
