import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { messages } from "./messages";
import styles from "./StatusBar.module.css";
import { messages as seatMessages } from "./seat.messages";
import { isAbsent, playsOnWithout, seatsInPlay } from "./seats";
import { useSecondsUntil } from "./useSecondsUntil";
import { useTable } from "./useTable";

const WARNING_SECONDS = 120;

interface Props {
  room: Room;
  seat: number;
  deadline: number;
  /** Whether a seat has yet to move, so that nobody would win. */
  callsOff: boolean;
}

/** Ends the wait for a player who is to move in a rated match, from `deadline` on. */
export function Claim({ room, seat, deadline, callsOff }: Props) {
  const seatWords = useText(seatMessages);
  const t = useText(messages);
  const { access, names, act } = useTable();
  const seconds = useSecondsUntil(deadline);
  const awaited = room.seats[seat];
  if (!awaited || !seatsInPlay(room).some(({ yours }) => yours)) return null;

  const name = names[seat] ?? "";
  const mayClaim =
    !awaited.yours && !awaited.standInRequested && (seconds === 0 || isAbsent(awaited));
  const hint = (
    [
      awaited.yours && seconds <= WARNING_SECONDS && "claimWarning",
      awaited.standInRequested && "claimed",
      mayClaim && (seconds === 0 ? "claimDue" : "claimEarly"),
    ] as const
  ).find((key) => key !== false);
  if (!hint) return null;
  return (
    <div className={styles.foot}>
      <p role="status">
        {t(hint, { name })} {callsOff && seatWords("callsOff")}
      </p>
      {mayClaim && (
        <Button small onClick={() => act((rooms) => rooms.requestStandIn({ ...access, seat }))}>
          {t(playsOnWithout(room, [seat]) || callsOff ? "countOut" : "claim", { name })}
        </Button>
      )}
    </div>
  );
}
