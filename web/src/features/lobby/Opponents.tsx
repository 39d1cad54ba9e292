import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import type { Place } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { People, Person } from "../friends/People";
import { messages } from "./messages";
import { useLobbyCall } from "./useLobby";
import { Waited } from "./Waited";

/** Those in the player's own queue. With two seats one click challenges; with more, they are picked. */
export function Opponents({ seats, places }: { seats: number; places: Place[] }) {
  const t = useText(messages);
  const challenging = useLobbyCall();
  const [marked, setMarked] = useState<string[]>([]);
  const picked = marked.filter((id) => places.some(({ player }) => player?.id === id));
  const missing = seats - 1 - picked.length;
  const challenge = (playerIds: string[]) =>
    challenging.mutate((lobby) => lobby.sendChallenge({ playerIds }));

  const action = (id: string) => {
    const isPicked = picked.includes(id);
    return seats === 2 ? (
      <Button small tone="primary" onClick={() => challenge([id])}>
        {t("challenge")}
      </Button>
    ) : (
      <Button
        small
        {...(isPicked && { tone: "primary", icon: "check" })}
        aria-pressed={isPicked}
        disabled={!isPicked && missing <= 0}
        onClick={() =>
          setMarked(isPicked ? picked.filter((other) => other !== id) : [...picked, id])
        }
      >
        {t("pick")}
      </Button>
    );
  };

  return (
    <>
      <People title={t("opponents")} empty={t("noOpponents")}>
        {places.map((place) => {
          const note = (
            <>
              <Waited place={place} />
              {place.quickMatch && ` · ${t("quick")}`}
              {place.away && ` · ${t("away")}`}
            </>
          );
          return (
            place.player && (
              <Person key={place.player.id} player={place.player} note={note} online={!place.away}>
                {action(place.player.id)}
              </Person>
            )
          );
        })}
      </People>
      {seats > 2 && places.length > 0 && (
        <Button tone="primary" disabled={missing !== 0} onClick={() => challenge(picked)}>
          {t("challengePicked", { missing: Math.max(0, missing) })}
        </Button>
      )}
      <ErrorNotice error={challenging.error} refusals={messages} />
    </>
  );
}
