import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { Icon } from "@/ui/Icon";
import { messages } from "./messages";
import styles from "./StatusBar.module.css";
import { useSecondsUntil } from "./useSecondsUntil";

const URGENT_SECONDS = 5;

/** The time until a stand-in moves or, in a rated match, until the player to move loses. */
export function Countdown({ deadline, rated }: { deadline: number; rated: boolean }) {
  const label = useText(messages)(rated ? "ratedClock" : "clock");
  const seconds = useSecondsUntil(deadline);
  const className = classes(styles.clock, seconds <= URGENT_SECONDS && styles.urgent);
  return (
    <div className={className} role="timer" aria-label={label} title={label}>
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </div>
  );
}
