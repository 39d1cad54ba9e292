import { useEffect } from "react";
import { useGameName } from "@/games/useCatalog";
import type { Ending } from "@/gen/parlour/rooms/v1/matches_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useTitle } from "@/lib/useTitle";
import { Button, ButtonLink } from "@/ui/Button";
import { SeatMark } from "@/ui/SeatMark";
import { Row } from "@/ui/Surface";
import { useIsBlocked } from "../friends/useIsBlocked";
import { Claim } from "./Claim";
import { Countdown } from "./Countdown";
import { messages } from "./messages";
import type { PlaybackState } from "./playback";
import styles from "./StatusBar.module.css";
import { isOwnTurn, nearestClock, ownSeats } from "./seats";
import { chime } from "./sound";
import { Terms } from "./Terms";
import { useHeadline } from "./useHeadline";
import { useTable } from "./useTable";

/** More would leave a phone no room for the words. */
const MOST_MARKS = 4;

/** Whose turn it is, or how the match ended. The tab's title and a chime tell the former too. */
export function StatusBar({
  playbackState,
  ending,
  callsOff,
}: {
  playbackState: PlaybackState;
  ending: Ending | undefined;
  callsOff: boolean;
}) {
  const t = useText(messages);
  const { room, receivedAt } = playbackState;
  const { game } = useTable();
  const ownTurn = isOwnTurn(room);
  const { headline, detail, seats } = useHeadline(playbackState, ending);
  const clock = nearestClock(room);

  useTitle(ownTurn && `● ${t("yourTurn")}`, useGameName(game.id, game.name));
  useEffect(() => {
    if (ownTurn) chime();
  }, [ownTurn]);

  return (
    <div className={classes(styles.bar, (ownTurn || !!ending) && styles.lit)}>
      <div className={styles.words} role="status">
        <p className={styles.headline}>
          {seats.length <= MOST_MARKS && seats.map((seat) => <SeatMark key={seat} seat={seat} />)}
          <span>{headline}</span>
        </p>
        {detail && <p className={styles.detail}>{detail}</p>}
      </div>
      {clock !== undefined && <Countdown deadline={receivedAt + clock} rated={room.rated} />}
      {room.toAct.map((seat) => {
        const wait = room.seats[seat]?.claimAfterMs;
        if (wait === undefined) return null;
        return (
          <Claim
            key={seat}
            room={room}
            seat={seat}
            deadline={receivedAt + wait}
            callsOff={callsOff}
          />
        );
      })}
      {ending && <ResultActions room={room} />}
      {ending && <RematchTerms room={room} />}
    </div>
  );
}

/** Whether the viewer has a seat, and has blocked nobody who is still at the table. */
function useMayRematch(room: Room): boolean {
  const isBlocked = useIsBlocked();
  const present = room.seats.filter((seat) => !seat.left);
  return ownSeats(room).length > 0 && !present.some((seat) => isBlocked(seat.playerId));
}

function ResultActions({ room }: { room: Room }) {
  const t = useText(messages);
  const { access, act } = useTable();
  const mayRematch = useMayRematch(room);
  const own = room.seats.filter((seat) => seat.yours);
  const asked = own.some((seat) => seat.wantsRematch);
  const invited = room.seats.some((seat) => seat.wantsRematch);
  return (
    <Row>
      {mayRematch && (
        <Button
          tone="primary"
          disabled={asked || own.some((seat) => seat.mustAcceptClock)}
          onClick={() => act((rooms) => rooms.requestRematch(access))}
        >
          {t(asked ? "rematchAsked" : invited ? "acceptRematch" : "rematch")}
        </Button>
      )}
      <ButtonLink to={`/matches/${room.matchId}`} icon="play">
        {t("replay")}
      </ButtonLink>
    </Row>
  );
}

function RematchTerms({ room }: { room: Room }) {
  const t = useText(messages);
  const gone = useTable().names.filter(
    (_, seat) => room.seats[seat]?.away || room.seats[seat]?.left,
  );
  if (!useMayRematch(room)) return null;
  return (
    <div className={styles.foot}>
      <Terms room={room} only={["rating"]} />
      {gone.length > 0 && <p>{t("rematchWithout", { names: t.intl.formatList(gone) })}</p>}
    </div>
  );
}
