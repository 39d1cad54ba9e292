import { areOneTeam, describeEnding, placeOf, winners } from "@/games/ending";
import { messages as endingMessages } from "@/games/ending.messages";
import type { Ending } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import type { Snapshot } from "./playback";
import { isAbsent, isOwnTurn, mayComeAndGo, ownSeats } from "./seats";
import { useTable } from "./useTable";

/** More seats than this are counted, so that the bar keeps its height and the board stays put. */
const MOST_NAMED = 2;

interface Headline {
  headline: string;
  detail: string;
  /** The seats that it speaks of. */
  seats: readonly number[];
}

/** What the status bar says: who is to move, or how the match ended. */
export function useHeadline(
  { room, position, simultaneous }: Snapshot,
  ending: Ending | undefined,
): Headline {
  const t = useText(messages);
  const words = useText(endingMessages);
  const { names } = useTable();
  const own = ownSeats(room);
  /** People who share a screen are called by their names. */
  const you = own.length === 1 ? own[0] : undefined;
  const list = (seats: readonly number[]) =>
    t.intl.formatList(seats.map((seat) => names[seat] ?? ""));
  const who = (seats: readonly number[]) =>
    seats.length > MOST_NAMED ? t("somePlayers", { count: seats.length }) : list(seats);

  function result(ending: Ending): Headline {
    const seats = winners(ending);
    const told = { ...describeEnding(ending, names, words), seats };
    if (you === undefined) return told;
    if (!seats.includes(you)) {
      const place = placeOf(ending, you);
      const yours = place && t("yourPlace", { place: words("place", { place }) });
      return { ...told, detail: [yours, told.detail].filter(Boolean).join(" ") };
    }
    if (seats.length === 1) return { ...told, headline: t("youWin") };
    if (seats.length === names.length || !areOneTeam(seats, ending.teams)) return told;
    const partners = list(seats.filter((seat) => seat !== you));
    return { ...told, headline: t("youWinWith", { names: partners }) };
  }

  function takebackNews(): string {
    if (room.takebackDeclined) return t("takebackDeclined");
    const seat = position.takeback?.seat;
    if (seat === undefined) return "";
    return seat === you ? t("youTookBack") : t("tookBack", { name: list([seat]) });
  }

  if (ending) return result(ending);
  const detail = own.length === 0 ? t("watching") : takebackNews();
  const [first] = room.toAct;
  if (first === undefined) return { seats: [], detail, headline: t("lastMove") };

  if (isOwnTurn(room)) {
    const seat = room.viewSeat ?? first;
    const others = room.toAct.filter((other) => other !== seat);
    const rest = others.length > 0 ? t("stillThinking", { who: who(others) }) : t("othersDone");
    return {
      seats: [seat],
      headline: seat === you ? t("yourTurn") : t("theirTurn", { name: list([seat]) }),
      detail: detail || (simultaneous ? rest : ""),
    };
  }
  const awaited = room.seats[first];
  const isGone = room.toAct.length === 1 && awaited && isAbsent(awaited) && !awaited.resigned;
  const isAway = isGone && !mayComeAndGo(room);
  const headline =
    simultaneous && !isAway
      ? t("waitingFor", { who: who(room.toAct) })
      : t(isAway ? "theirTurnAway" : "theirTurn", { name: list([first]) });
  const advice = isGone && !isAway ? t("comeBackLater") : "";
  return { seats: room.toAct, detail: detail || advice, headline };
}
