import type { Reading } from "@/gen/games/script";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { CounterGroup } from "../design";
import { useScene } from "../useScene";
import { seatIn } from "../words";
import styles from "./Counters.module.css";
import { Die } from "./Die";

/** What a counter shows. The element around it says the same in words. */
export function Value({ group, reading }: { group: CounterGroup; reading: Reading }) {
  const { words } = useScene();
  const seat = seatIn(group, reading);
  if (seat !== undefined) return <SeatMark seat={seat} />;
  if (group.show === "die" && Number.isInteger(Number(reading))) {
    return (
      <span className={styles.die}>
        <Die value={Number(reading)} />
      </span>
    );
  }
  if (reading === true) return <Icon name="check" />;
  return reading === null || reading === false ? "–" : words.reading(group, reading);
}
