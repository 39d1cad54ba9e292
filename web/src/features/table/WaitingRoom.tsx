import type { CSSProperties } from "react";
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
import { hasFreeSeat } from "./seats";
import { useTable } from "./useTable";
import styles from "./WaitingRoom.module.css";

export function WaitingRoom() {
  const t = useText(messages);
  const { room } = useTable();
  useTitle(room.code, useGameName(room.game));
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
      <Felt className={styles.invitation}>
        <h2>{t(hasFreeSeat(room) ? (isDemo ? "fillSeats" : "invite") : "full")}</h2>
        {!isDemo && <Invitation code={room.code} />}
        <Slot name="WaitingAction" room={room} />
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
  const { room, access, visit, act } = useTable();
  const free = hasFreeSeat(room);
  const selfStarting = free && room.settings?.autoStart;
  return (
    <div className={styles.next}>
      <p role="status">
        {t(selfStarting ? "startsWhenFull" : room.youAreHost ? "youStart" : "hostStarts")}
      </p>
      {room.youAreHost && (
        <Button
          tone={free ? "plain" : "primary"}
          onClick={() => act((rooms) => rooms.startMatch({ roomId: room.id }))}
        >
          {t(free ? "startWithBots" : "start")}
        </Button>
      )}
      {!access.ticket && free && (
        <Button tone="primary" onClick={() => visit.sitDown({ newSeat: false })}>
          {t("takeSeat")}
        </Button>
      )}
    </div>
  );
}
