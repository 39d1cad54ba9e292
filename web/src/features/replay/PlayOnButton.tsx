import { useState } from "react";
import { ownPageOf } from "@/games/registry";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { messages } from "./messages";
import { PlayOnForm } from "./PlayOnForm";
import type { Replay } from "./useReplay";

/** Opens a table at the position on the board, once the match has ended. */
export function PlayOnButton({ match, replay }: { match: Match; replay: Replay }) {
  const t = useText(messages);
  const [chosen, setChosen] = useState<{ position: number; seat: number }>();
  // A game with its own page is played there, and not at a table.
  if (!match.ending || ownPageOf(match.game, "")) return null;

  const position = replay.shown?.position;
  const toMove = position?.toAct[0];
  const choose = () => {
    if (!position || toMove === undefined) return;
    replay.goTo(position.number);
    setChosen({ position: position.number, seat: replay.seat ?? onlyPerson(match) ?? toMove });
  };
  return (
    <>
      <Button small icon="play" aria-disabled={toMove === undefined} onClick={choose}>
        {t("playOn")}
      </Button>
      {chosen && (
        <Dialog title={t("playOn")} onClose={() => setChosen(undefined)}>
          <PlayOnForm match={match} {...chosen} />
        </Dialog>
      )}
    </>
  );
}

function onlyPerson({ seats }: Match): number | undefined {
  const people = seats.flatMap(({ occupant }, seat) => (occupant.case === "bot" ? [] : seat));
  return people.length === 1 ? people[0] : undefined;
}
