import type { ReactNode } from "react";
import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { Icon } from "@/ui/Icon";
import { usePaceWords } from "../pace/usePaceWords";
import { clockFace } from "../pace/words";
import styles from "./Clocks.module.css";
import { messages } from "./messages";
import { isOverDays, nearestClock } from "./seats";
import { useSecondsUntil } from "./useSecondsUntil";

const URGENT_SECONDS = 5;
const URGENT_SECONDS_OVER_DAYS = 3 * 3600;

interface Props {
  room: Room;
  /** When the room's clocks were read. */
  receivedAt: number;
}

/** The clock that matters most to the viewer. With days for a move, it names the deadline too. */
export function MainClock({ room, receivedAt }: Props) {
  const t = useText(messages);
  const left = nearestClock(room);
  if (left === undefined) return null;
  const deadline = receivedAt + left;
  const time = t.intl.formatDate(new Date(deadline), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <Countdown room={room} deadline={deadline}>
      {isOverDays(room) && <small> {t("until", { time })}</small>}
    </Countdown>
  );
}

/** A seat's bank or, when several seats act at once, its own time for the move. */
export function SeatClock(props: Props & { seat: Seat; simultaneous: boolean }) {
  const { room, receivedAt, seat, simultaneous } = props;
  const { bankMs, standInAfterMs } = seat;
  if (bankMs !== undefined) {
    if (standInAfterMs === undefined) return <Bank seconds={Math.ceil(bankMs / 1000)} />;
    return <RunningBank deadline={receivedAt + bankMs} />;
  }
  if (!simultaneous || standInAfterMs === undefined) return null;
  return <Countdown room={room} deadline={receivedAt + standInAfterMs} />;
}

/** The time until a stand-in moves or, in a rated match, until the player to move loses. */
function Countdown(props: { room: Room; deadline: number; children?: ReactNode }) {
  const label = useText(messages)(props.room.rated ? "ratedClock" : "clock");
  const words = usePaceWords();
  const seconds = useSecondsUntil(props.deadline);
  const overDays = isOverDays(props.room);
  const isUrgent = seconds <= (overDays ? URGENT_SECONDS_OVER_DAYS : URGENT_SECONDS);
  return (
    <Face label={label} look={classes(overDays && styles.days, isUrgent && styles.urgent)}>
      {overDays ? words.timeLeft(seconds * 1000) : clockFace(seconds)}
      {props.children}
    </Face>
  );
}

function RunningBank({ deadline }: { deadline: number }) {
  return <Bank seconds={useSecondsUntil(deadline)} runs />;
}

function Bank({ seconds, runs = false }: { seconds: number; runs?: boolean }) {
  const label = useText(messages)("bank");
  const look = runs ? seconds <= URGENT_SECONDS && styles.urgent : styles.stopped;
  return (
    <Face label={label} look={look}>
      {clockFace(seconds)}
    </Face>
  );
}

function Face(props: { label: string; look: string | false | undefined; children: ReactNode }) {
  const { label, look, children } = props;
  return (
    <div className={classes(styles.clock, look)} role="timer" aria-label={label} title={label}>
      <Icon name="clock" />
      <span>{children}</span>
    </div>
  );
}
