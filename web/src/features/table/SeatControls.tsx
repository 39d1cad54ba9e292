import { useMe } from "@/api/useMe";
import { messages as gameMessages } from "@/games/messages";
import { levelName } from "@/games/wording";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { type Room, RoomStatus, type Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import styles from "./Players.module.css";
import { RoleChoice } from "./RoleChoice";
import { Slot } from "./Slot";
import { messages } from "./seat.messages";
import { isEmpty, isOverDays, isRunning, ownSeats } from "./seats";
import { useTable } from "./useTable";

/** The levels, and the bot that teaches itself the game. A game without levels lists its own bots. */
function botsOnOffer({ levels, bots }: Game): string[] {
  if (levels.length === 0) return bots;
  return bots.includes("learned") ? [...levels, "learned:200"] : levels;
}

/** What this viewer may do about one seat. */
export function SeatControls({ room, seat, index }: { room: Room; seat: Seat; index: number }) {
  const t = useText(messages);
  const words = useText(gameMessages);
  const { game, access, act } = useTable();
  const target = { roomId: room.id, seat: index };
  const held = { ...access, seat: index };
  const waiting = room.status === RoomStatus.WAITING;
  const hosting = waiting && room.youAreHost;
  const seated = ownSeats(room).length > 0;
  const removable = !isEmpty(seat) && !seat.left && !(seat.host && seat.yours);
  const { player } = useMe();
  const anotherPerson =
    !!seat.playerId && !!seat.name && !seat.yours && seat.playerId !== player?.id;
  const absent = !!seat.playerId && !seat.connected && !seat.resigned && !seat.standInRequested;

  return (
    <Row className={styles.controls}>
      <RoleChoice room={room} seat={seat} index={index} />
      {hosting && !seat.playerId && (
        <Select
          aria-label={t(seat.bot ? "changeBot" : "addBot")}
          value=""
          onChange={({ target: { value: bot } }) =>
            act((rooms) => rooms.addBot({ ...target, bot }))
          }
        >
          <option value="" hidden>
            {t(seat.bot ? "changeBot" : "addBot")}
          </option>
          {botsOnOffer(game).map((level) => (
            <option key={level} value={level}>
              {levelName(level, words)}
            </option>
          ))}
        </Select>
      )}
      {waiting && seated && isEmpty(seat) && (
        <Button small onClick={() => act((rooms) => rooms.takeSeat(held))}>
          {t("shareScreen")}
        </Button>
      )}
      {hosting && index > 0 && !room.origin && (
        <Button small onClick={() => act((rooms) => rooms.chooseStarter(target))}>
          {t("letStart")}
        </Button>
      )}
      {hosting && removable && (
        <Button small onClick={() => act((rooms) => rooms.clearSeat(target))}>
          {t("remove")}
        </Button>
      )}
      {isRunning(room) && !room.rated && !isOverDays(room) && seated && absent && (
        <Button small icon="bot" onClick={() => act((rooms) => rooms.requestStandIn(held))}>
          {t("askStandIn")}
        </Button>
      )}
      {anotherPerson && <Slot name="SeatAction" room={room} seat={seat} />}
    </Row>
  );
}
