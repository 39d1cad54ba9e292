import { useMe } from "@/api/useMe";
import { CasualReason, type Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { clockHint, secondsInWords } from "../new-table/clockWords";
import { messages as formMessages } from "../new-table/messages";
import { ratingOutlook } from "./rating";
import { isRunning, moveSecondsOf, ownSeats } from "./seats";
import { messages } from "./terms.messages";

export interface Term {
  title: string;
  hint?: string | undefined;
}

/** What a player agrees to by playing at this table, in words. */
export function useTerms(room: Room): { clock: Term; rules: Term; rating: Term | undefined } {
  const t = useText(messages);
  const form = useText(formMessages);
  const { player } = useMe();
  const seatedElsewhere = room.seats.some(({ playerId }) => playerId === player?.id);
  const joinsCasually = ownSeats(room).length === 0 && (!player?.registered || seatedElsewhere);
  const { rated, why } = ratingOutlook(room, joinsCasually);
  const seconds = moveSecondsOf(room);
  const time = secondsInWords(seconds, form);

  const kind = rated ? "rated" : "casual";
  const title = rated === undefined ? "open" : room.ending ? (`${kind}Rematch` as const) : kind;
  // A match that began before matches stored this is neither.
  const isUnknown = isRunning(room) && !rated && room.casualReason === CasualReason.UNSPECIFIED;
  return {
    clock: {
      title: seconds > 0 ? t("perMove", { time }) : time,
      hint: clockHint(seconds, isDemo ? false : rated, form),
    },
    rules: { title: form(room.variant ? "houseRules" : "standard") },
    rating: isDemo || isUnknown ? undefined : { title: t(title), hint: why && t(why) },
  };
}
