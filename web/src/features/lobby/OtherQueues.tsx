import { ErrorNotice } from "@/api/ErrorNotice";
import type { Place } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { People, Person } from "../friends/People";
import { NOBODY } from "../names/names";
import { messages } from "./messages";
import { useLobbyCall, useQueueName } from "./useLobby";

/** Those who wait for something else, whom the player can join. */
export function OtherQueues({ own, places }: { own: Place | undefined; places: Place[] }) {
  const t = useText(messages);
  const entering = useLobbyCall();
  const join = ({ queue, keepTime }: Place) => {
    // A kept place turned the switch on for the pace's sake, so it says nothing of the next queue.
    const quickMatch = !!keepTime || (!!own?.quickMatch && !own.keepTime);
    entering.mutate((lobby) => lobby.enterLobby({ queue, quickMatch }));
  };
  const wording = own ? { title: t("elsewhere") } : { title: t("waiting"), empty: t("nobody") };

  return (
    <>
      <People {...wording}>
        {places.map((place) => (
          <WaitingPlayer key={place.player?.id} place={place} onJoin={() => join(place)} />
        ))}
      </People>
      <ErrorNotice error={entering.error} refusals={messages} />
    </>
  );
}

function WaitingPlayer({ place, onJoin }: { place: Place; onJoin(): void }) {
  const t = useText(messages);
  const note = [useQueueName(place.queue), place.away && t("away")].filter(Boolean).join(" · ");
  const startsAtOnce = place.keepTime && place.queue?.seats === 2;
  return (
    <Person player={place.player ?? NOBODY} note={note} online={!place.away}>
      <Button small onClick={onJoin}>
        {t(startsAtOnce ? "startMatch" : "waitToo")}
      </Button>
    </Person>
  );
}
