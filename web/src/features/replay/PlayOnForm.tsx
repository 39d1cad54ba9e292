import { type FormEvent, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as gameMessages } from "@/games/messages";
import { useListedGame } from "@/games/useCatalog";
import { levelName } from "@/games/wording";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import { useOpenTable } from "../new-table/useOpenTable";
import { messages } from "./messages";
import { useSeatNames } from "./useMatch";

/** Every game has these, also a studio game that is not listed. */
const USUAL_LEVELS = ["easy", "medium", "hard"];
const PEOPLE = "";

interface Props {
  match: Match;
  position: number;
  /** The seat that is offered first. */
  seat: number;
}

export function PlayOnForm({ match, position, ...offered }: Props) {
  const t = useText(messages);
  const words = useText(gameMessages);
  const { names } = useSeatNames(match);
  const game = useListedGame(match.game);
  const levels = game?.levels ?? USUAL_LEVELS;
  const playedBefore = (level: string) => match.seats.some((it) => it.occupant.value === level);
  const [seat, setSeat] = useState(offered.seat);
  const [bot, setBot] = useState(levels.find(playedBefore) ?? levels[1] ?? "random");
  const opening = useOpenTable();

  const open = (event: FormEvent) => {
    event.preventDefault();
    const request = {
      origin: { matchId: match.id, position },
      seat,
      studioVersion: match.studioVersion,
    };
    opening.mutate(
      bot === PEOPLE
        ? { request: { ...request, settings: { autoStart: true } } }
        : { request, bot },
    );
  };
  return (
    <form onSubmit={open}>
      <Stack>
        <p>
          {t("playOnHint", { next: position + 1 })} {game?.hasSecrets !== false && t("dealtAfresh")}
        </p>
        {names.length > 1 && (
          <>
            <SelectField
              label={t("inPlaceOf")}
              value={seat}
              onChange={({ target }) => setSeat(Number(target.value))}
            >
              {[...names.entries()].map(([seat, name]) => (
                <option key={seat} value={seat}>
                  {name}
                </option>
              ))}
            </SelectField>
            <SelectField
              label={t("others")}
              value={bot}
              onChange={({ target }) => setBot(target.value)}
            >
              {levels.map((level) => (
                <option key={level} value={level}>
                  {words("bot", { level: levelName(level, words).toLowerCase() })}
                </option>
              ))}
              <option value={PEOPLE}>{t(isDemo ? "oneScreen" : "people")}</option>
            </SelectField>
          </>
        )}
        <ErrorNotice error={opening.error} />
        <Button type="submit" tone="primary" disabled={opening.isPending}>
          {t("open")}
        </Button>
      </Stack>
    </form>
  );
}
