import { type RefObject, useEffect } from "react";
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
import { MainClock } from "./Clocks";
import { MoveTools } from "./MoveTools";
import { messages } from "./messages";
import type { PlaybackState } from "./playback";
import { Slot } from "./Slot";
import styles from "./StatusBar.module.css";
import { isOwnTurn, mustAnswerTakeback, ownSeats } from "./seats";
import { chime } from "./sound";
import { TakebackRequest } from "./TakebackRequest";
import { Terms } from "./Terms";
import { useHeadline } from "./useHeadline";
import type { HintState } from "./useHint";
import { useTable } from "./useTable";

/** More would leave a phone no room for the words. */
const MOST_MARKS = 4;

interface Props {
  /** It takes the focus from a button that is about to go. */
  ref: RefObject<HTMLDivElement | null>;
  playbackState: PlaybackState;
  ending: Ending | undefined;
  callsOff: boolean;
  hint: HintState;
  /** Whether the viewer's move is on its way. */
  isMoving: boolean;
}

/** Whose turn it is, or how the match ended. The tab's title and a chime tell the former too. */
export function StatusBar({ ref, playbackState, ending, callsOff, hint, isMoving }: Props) {
  const t = useText(messages);
  const { room, receivedAt } = playbackState;
  const { game } = useTable();
  const ownTurn = isOwnTurn(room);
  const { headline, detail, seats } = useHeadline(playbackState, ending);
  const note = hint.words ?? detail;
  const call = mustAnswerTakeback(room) ? t("answerTakeback") : ownTurn && t("yourTurn");

  useTitle(call && `● ${call}`, useGameName(game.id, game.name));
  useEffect(() => {
    if (ownTurn) chime();
  }, [ownTurn]);

  return (
    <div
      ref={ref}
      tabIndex={-1}
      className={classes(styles.bar, (ownTurn || !!ending) && styles.lit)}
    >
      <div className={styles.words} role="status">
        <p className={styles.headline}>
          {seats.length <= MOST_MARKS && seats.map((seat) => <SeatMark key={seat} seat={seat} />)}
          <span>{headline}</span>
        </p>
        {note && <p className={styles.detail}>{note}</p>}
      </div>
      <MainClock room={room} receivedAt={receivedAt} />
      <MoveTools hint={hint} isMoving={isMoving} />
      <TakebackRequest keepFocus={() => ref.current?.focus({ preventScroll: true })} />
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
      <Slot name="ResultAction" room={room} />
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
