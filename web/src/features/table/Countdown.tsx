import { useEffect, useState } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { Icon } from "@/ui/Icon";
import { messages } from "./messages";
import styles from "./StatusBar.module.css";

const TICK_MS = 250;
const URGENT_SECONDS = 5;

const secondsUntil = (deadline: number) => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));

/** The time until a stand-in moves. */
export function Countdown({ deadline }: { deadline: number }) {
  const t = useText(messages);
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));
  useEffect(() => {
    const tick = () => setSeconds(secondsUntil(deadline));
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);

  const className = classes(styles.clock, seconds <= URGENT_SECONDS && styles.urgent);
  return (
    <div className={className} role="timer" aria-label={t("clock")} title={t("clock")}>
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </div>
  );
}
