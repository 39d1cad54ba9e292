import { lazy, Suspense, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useLocation } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import type { WatchOffersResponse } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { tablePath } from "../table/codes";
import { isOver } from "./challenges";
import { messages } from "./home.messages";
import styles from "./Offers.module.css";
import { LOBBY_PATH } from "./queues";
import { useOffers } from "./useOffers";
import { useTopLayer } from "./useTopLayer";
import { useUnclosedInvitations } from "./useUnclosedInvitations";

const ChallengeCard = lazy(() => import("./ChallengeCard"));
const InvitationCard = lazy(() => import("./InvitationCard"));

/** Challenges and invitations, as cards over every page. They take no focus from a match. */
export function Offers() {
  const { latest } = useOffers();
  return latest && <Cards offers={latest} />;
}

function Cards({ offers }: { offers: WatchOffersResponse }) {
  const t = useText(messages);
  const { pathname } = useLocation();
  // What was over before this page opened is no news, except for a match that began while the
  // lobby was being refreshed.
  const [old] = useState(() => offers.challenges.filter(isOver));
  const [closed, setClosed] = useState(() =>
    old.filter(({ roomCode }) => !roomCode || pathname !== LOBBY_PATH).map(({ id }) => id),
  );
  const close = (id: string) => setClosed((ids) => [...ids, id]);
  const challenges = offers.challenges.filter(({ id }) => !closed.includes(id));
  const [unclosed, closeInvitation] = useUnclosedInvitations(offers.received);
  const invitations = unclosed.filter(({ roomCode }) => pathname !== tablePath(roomCode));
  const layer = useTopLayer(challenges.length + invitations.length > 0);

  // Once someone has reached their table, its card has done its work.
  const reached = challenges.find(({ roomCode }) => pathname === tablePath(roomCode))?.id;
  useEffect(() => {
    const over = offers.challenges.filter(isOver).map(({ id }) => id);
    if (reached) setClosed((ids) => [...ids, ...over]);
  }, [reached, offers]);

  return createPortal(
    <section className={styles.offers} aria-label={t("offers")} aria-live="polite">
      <ErrorBoundary>
        <Suspense>
          {challenges.map((challenge) => (
            <ChallengeCard
              key={challenge.id}
              challenge={challenge}
              isOld={old.some(({ id }) => id === challenge.id)}
              onClose={() => close(challenge.id)}
            />
          ))}
          {invitations.map((invitation) => (
            <InvitationCard
              key={invitation.id}
              invitation={invitation}
              onClose={() => closeInvitation(invitation.id)}
            />
          ))}
        </Suspense>
      </ErrorBoundary>
    </section>,
    layer,
  );
}
