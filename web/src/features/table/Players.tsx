import { useBackend } from "@/api/useBackend";
import { areOneTeam, describeSeat } from "@/games/ending";
import { messages as endingMessages } from "@/games/ending.messages";
import { type Room, RoomStatus, type Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useStore } from "@/lib/useStore";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { Panel } from "@/ui/Surface";
import { GuestMark } from "../names/PlayerName";
import { NameButton } from "../profile/NameButton";
import { useRenamePlayer } from "../profile/useRenamePlayer";
import { SeatClock } from "./Clocks";
import { ExitButtons } from "./ExitButtons";
import styles from "./Players.module.css";
import { messages as refusals } from "./refusals.messages";
import { SeatControls } from "./SeatControls";
import { Slot } from "./Slot";
import { messages } from "./seat.messages";
import { isAbsent, isEmpty, isOverDays, isRunning, ownSeats } from "./seats";
import { Terms } from "./Terms";
import { isGuest } from "./useOccupantNames";
import { useTable } from "./useTable";

interface Props {
  /** The room as the board shows it. */
  room: Room;
  /** When its clocks were read. */
  receivedAt?: number;
  /** Whether the seats to act are in a simultaneous step, even if only one is left. */
  simultaneous?: boolean;
  callsOff?: boolean;
}

/** Who sits where. */
export function Players({ room, receivedAt = 0, simultaneous = false, callsOff = false }: Props) {
  const t = useText(messages);
  const sides = useText(endingMessages);
  return (
    <Panel>
      <h2>{t("players")}</h2>
      <ol
        className={classes(styles.seats, room.seats.length > 4 && styles.crowded)}
        aria-label={t("players")}
      >
        {room.seats.map((seat, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat is known by its number
          <li key={index} className={styles.seat} aria-current={room.toAct.includes(index)}>
            <SeatMark seat={index} />
            <div className={styles.who}>
              <div className={styles.name}>
                <SeatName seat={seat} index={index} />
                {isGuest(seat) && <GuestMark />}
              </div>
              <small>
                {[
                  ...notesOn(room, seat, index, simultaneous).map((note) => t(note)),
                  ...describeSeat(index, room, sides),
                ].join(" · ")}
              </small>
            </div>
            <SeatClock
              room={room}
              seat={seat}
              receivedAt={receivedAt}
              simultaneous={simultaneous}
            />
            <SeatControls room={room} seat={seat} index={index} />
          </li>
        ))}
      </ol>
      {isRunning(room) && (
        <div className={styles.foot}>
          <Terms room={room} only={["rating", "pace", "origin"]} />
        </div>
      )}
      {ownSeats(room).length > 0 && (
        <div className={styles.foot}>
          <Slot name="OwnSeatAction" room={room} />
        </div>
      )}
      <div className={styles.foot}>
        <ExitButtons callsOff={callsOff} />
        {room.spectators > 0 && (
          <span className={styles.spectators}>
            <Icon name="eye" />
            {t("spectators", { count: room.spectators })}
          </span>
        )}
      </div>
    </Panel>
  );
}

function notesOn(room: Room, seat: Seat, index: number, simultaneous: boolean) {
  const [own, ...alsoOwn] = ownSeats(room);
  const isPartner =
    own !== undefined && alsoOwn.length === 0 && areOneTeam([own, index], room.teams);
  const notes = [
    seat.yours && "you",
    isPartner && !seat.yours && "partner",
    seat.botAccount && "botAccount",
    seat.host && "host",
    room.status === RoomStatus.WAITING && index === 0 && !room.origin && "starts",
    room.toAct.includes(index) && (simultaneous ? "thinking" : "toMove"),
    seat.resigned && (seat.timedOut ? "timedOut" : "resigned"),
    seat.left && "left",
    (seat.away || isAbsent(seat)) && !isOverDays(room) && "away",
    seat.standInRequested && !room.rated && "standIn",
    seat.mustAcceptClock && "mustAccept",
    seat.wantsRematch && "wantsRematch",
  ] as const;
  return notes.filter((note) => note !== false);
}

function SeatName({ seat, index }: { seat: Seat; index: number }) {
  const t = useText(messages);
  const { room, names, access, visit } = useTable();
  const player = useStore(useBackend().identity.player);
  const renamePlayer = useRenamePlayer();

  if (isEmpty(seat)) return <span className={styles.empty}>{t("empty")}</span>;
  if (!seat.yours)
    return (
      <strong>
        <bdi>{names[index]}</bdi>
      </strong>
    );
  // Another name is that of a friend at the same screen. The player's own seat follows the player.
  const isShared = room.seats.filter(({ playerId }) => playerId === seat.playerId).length > 1;
  const renameSeat = async (name: string) => {
    const answer = await visit.rooms.renameSeat({ ...access, seat: index, name });
    return answer.room?.seats[index]?.name;
  };
  const rename = isShared && seat.name !== player?.name ? renameSeat : renamePlayer;
  return <NameButton name={seat.name} rename={rename} refusals={refusals} />;
}
