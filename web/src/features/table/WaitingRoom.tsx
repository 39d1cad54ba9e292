import { type CSSProperties, useRef } from "react";
import { BoardLayout } from "@/games/BoardLayout";
import { useGameName } from "@/games/useCatalog";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { useTitle } from "@/lib/useTitle";
import { Button } from "@/ui/Button";
import { Felt } from "@/ui/Surface";
import { CopyLink } from "./CopyLink";
import { messages } from "./messages";
import { Players } from "./Players";
import { Slot } from "./Slot";
import { hasFreeSeat, isAbsent, isOverDays } from "./seats";
import { Terms } from "./Terms";
import { useTable } from "./useTable";
import styles from "./WaitingRoom.module.css";

export function WaitingRoom() {
  const t = useText(messages);
  const { room, access, visit, game } = useTable();
  const free = hasFreeSeat(room);
  const felt = useRef<HTMLDivElement>(null);
  const sitDown = () => {
    // The button is about to go, and would take the keyboard's place on the page with it.
    felt.current?.focus({ preventScroll: true });
    visit.sitDown(room, { newSeat: false });
  };
  const fullHeading = room.seats.some((seat) => seat.away || isAbsent(seat))
    ? "seatsTaken"
    : "full";
  useTitle(room.code, useGameName(game.id, game.name));
  return (
    <BoardLayout
      layout="compact"
      aside={
        <>
          <Players room={room} />
          <Slot name="Panel" room={room} />
        </>
      }
    >
      <Felt ref={felt} tabIndex={-1} className={styles.invitation}>
        {free && !access.ticket ? (
          <>
            <h2>{t("join")}</h2>
            <Terms room={room} />
            <Button tone="primary" onClick={sitDown}>
              {t("takeSeat")}
            </Button>
          </>
        ) : (
          <>
            <h2>{t(free ? (isDemo ? "fillSeats" : "invite") : fullHeading)}</h2>
            {!isDemo && <Invitation code={room.code} />}
            <Slot name="WaitingAction" room={room} />
          </>
        )}
        <NextStep />
      </Felt>
    </BoardLayout>
  );
}

function Invitation({ code }: { code: string }) {
  const t = useText(messages);
  return (
    <>
      <p
        className={styles.code}
        data-code={code}
        style={{ "--length": code.length } as CSSProperties}
      >
        {[...code].map((character, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a character is known by its place
          <span key={place}>{character}</span>
        ))}
      </p>
      <p>{t("inviteHint")}</p>
      <CopyLink />
    </>
  );
}

function NextStep() {
  const t = useText(messages);
  const { room, access, act } = useTable();
  const free = hasFreeSeat(room);
  const selfStarting = free && room.settings?.autoStart;
  const awaitsConsent = room.seats.some((seat) => seat.mustAcceptClock);
  const lacksRole =
    room.roleChoices.length > 0 && room.seats.some((seat) => seat.yours && !seat.chosenRole);
  const next = selfStarting ? "startsWhenFull" : room.youAreHost ? "youStart" : "hostStarts";
  return (
    <div className={styles.next}>
      {lacksRole && <p>{t("chooseRole")}</p>}
      <p role="status">{t(awaitsConsent ? "paceFirst" : next)}</p>
      {access.ticket && isOverDays(room) && <p>{t("comeBackLater")}</p>}
      {room.youAreHost && (
        <Button
          tone={free ? "plain" : "primary"}
          disabled={awaitsConsent}
          onClick={() => act((rooms) => rooms.startMatch({ roomId: room.id }))}
        >
          {t(free ? "startWithBots" : "start")}
        </Button>
      )}
      {(access.ticket || !free) && <Terms room={room} />}
    </div>
  );
}
