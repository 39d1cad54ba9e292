import { useEffect, useEffectEvent, useState } from "react";
import { useMatch, useNavigate } from "react-router";
import { useBackend } from "@/api/useBackend";
import { type Challenge, ChallengeState } from "@/gen/parlour/lobby/v1/offers_pb";
import { useText } from "@/i18n/useText";
import { useNow } from "@/lib/useNow";
import { useStore } from "@/lib/useStore";
import { Button, ButtonLink } from "@/ui/Button";
import { usePlayerName } from "../names/usePlayerName";
import { tablePath } from "../table/codes";
import { isOver, phaseOf } from "./challenges";
import { OfferCard } from "./OfferCard";
import styles from "./Offers.module.css";
import { messages } from "./offers.messages";
import { LOBBY_PATH } from "./queues";
import { useLobbyCall, useQueueName } from "./useLobby";

/** How long a card tells of a challenge that came to nothing. */
const BAD_NEWS_MS = 8000;

interface Props {
  challenge: Challenge;
  /** It was over when the page opened. */
  isOld: boolean;
  onClose(): void;
}

export default function ChallengeCard({ challenge, isOld, onClose }: Props) {
  const t = useText(messages);
  const me = useStore(useBackend().identity.player)?.id ?? "";
  const { id: challengeId, roomCode } = challenge;
  const nameOf = usePlayerName();
  const { phase, players } = phaseOf(challenge, me);
  const answering = useLobbyCall();
  const open = challenge.state === ChallengeState.OPEN;
  const everyone = challenge.parties.flatMap(({ player }) => (player ? nameOf(player) : []));
  const detail = [
    useQueueName(challenge.queue),
    everyone.length > 2 && t.intl.formatList(everyone),
  ];

  // Only the tab that is looking for a match goes there. Any other offers a link.
  const navigate = useNavigate();
  const looking = (useMatch(LOBBY_PATH) !== null && !isOld) || !answering.isIdle;
  useEffect(() => {
    if (roomCode && looking) navigate(tablePath(roomCode));
  }, [roomCode, looking, navigate]);

  const fruitless = isOver(challenge) && !roomCode;
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!fruitless) return;
    const timer = setTimeout(close, BAD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [fruitless]);

  const decline = () =>
    answering.mutate((lobby) => lobby.declineChallenge({ challengeId }), { onSuccess: onClose });
  const cancel = () =>
    answering.mutate((lobby) => lobby.cancelChallenge({ challengeId }), { onSuccess: onClose });

  return (
    <OfferCard
      title={t(phase, { names: t.intl.formatList(players.map(nameOf)) })}
      detail={detail.filter(Boolean).join(" · ")}
      error={open ? answering.error : undefined}
      onClose={isOver(challenge) ? onClose : undefined}
    >
      {phase === "asked" && (
        <Button
          small
          tone="primary"
          onClick={() => answering.mutate((lobby) => lobby.acceptChallenge({ challengeId }))}
        >
          {t("accept")}
        </Button>
      )}
      {open && (
        <>
          <Button small onClick={challenge.challengerId === me ? cancel : decline}>
            {t(challenge.challengerId === me ? "cancel" : "decline")}
          </Button>
          <TimeLeft key={challenge.expiresInSeconds} seconds={challenge.expiresInSeconds} />
        </>
      )}
      {roomCode && (
        <ButtonLink small tone="primary" to={tablePath(roomCode)}>
          {t("toTable")}
        </ButtonLink>
      )}
    </OfferCard>
  );
}

function TimeLeft({ seconds }: { seconds: number }) {
  const t = useText(messages);
  const now = useNow();
  const [start] = useState(now);
  const left = Math.max(0, seconds - Math.round((now - start) / 1000));
  return (
    <small className={styles.timer} role="timer" aria-live="off">
      {t("secondsLeft", { left })}
    </small>
  );
}
