import { useMe } from "@/api/useMe";
import { CasualReason, type Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { messages as formMessages } from "../new-table/messages";
import { paceOf } from "../pace/pace";
import { usePaceHint } from "../pace/usePaceHint";
import { usePaceWords } from "../pace/usePaceWords";
import { ratingOutlook } from "./rating";
import { isRunning, ownSeats } from "./seats";
import { messages } from "./terms.messages";

export interface Term {
  title: string;
  hint?: string | undefined;
}

/** What a player agrees to by playing at this table, in words. */
export function useTerms(room: Room) {
  const t = useText(messages);
  const form = useText(formMessages);
  const words = usePaceWords();
  const { player } = useMe();
  const seatedElsewhere = room.seats.some(({ playerId }) => playerId === player?.id);
  const joinsCasually = ownSeats(room).length === 0 && (!player?.registered || seatedElsewhere);
  const { rated, why } = ratingOutlook(room, joinsCasually);
  const pace = paceOf(room.settings);
  const paceHint = usePaceHint(pace, isDemo ? false : rated);

  const kind = rated ? "rated" : "casual";
  const title = rated === undefined ? "open" : room.ending ? (`${kind}Rematch` as const) : kind;
  // A match that began before matches stored this is neither.
  const isUnknown = isRunning(room) && !rated && room.casualReason === CasualReason.UNSPECIFIED;
  return {
    pace: { title: words.name(pace), hint: paceHint },
    rules: { title: form(room.variant ? "houseRules" : "standard") },
    origin: room.origin && {
      title: t("origin", { position: room.origin.position }),
      hint: t("originHint"),
    },
    rating: isDemo || isUnknown ? undefined : { title: t(title), hint: why && t(why) },
  } satisfies Record<string, Term | undefined>;
}
