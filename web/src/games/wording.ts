import { type Ending, EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import { hasKey, type KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import { messages } from "./messages";

type Words = Text<KeyOf<typeof messages>>;

/** A named level in the reader's language, and any other bot as it is written. */
export function levelName(bot: string, t: Words): string {
  const key = `level.${bot}`;
  return hasKey(messages, key) ? t(key) : bot;
}

export interface Occupant {
  name: string;
  bot: string;
  /** A player who has no name has been deleted. */
  playerId?: string;
  guest?: boolean;
  /** The name of the player at whose screen this person sat, with others. */
  screenOwner?: string;
}

/** What to call each seat. Bots are numbered by seat when there are several. */
export function seatNames(seats: readonly Occupant[], t: Words): string[] {
  const botKey = seats.filter((seat) => seat.bot).length > 1 ? "numberedBot" : "bot";
  return seats.map(({ name, bot, playerId, screenOwner }, seat) => {
    const number = seat + 1;
    if (bot) return t(botKey, { number, level: levelName(bot, t).toLowerCase() });
    if (!name && screenOwner) return t("atScreen", { number, name: screenOwner });
    return name || t(playerId ? "deleted" : "unnamed", { number });
  });
}

/** The seats that came first, alone or tied. There are none in a draw or an abandoned match. */
export function winners({ scores, resignedSeats }: Ending): number[] {
  const seats = scores.flatMap((score, seat) =>
    score > 0 && !resignedSeats.includes(seat) ? [seat] : [],
  );
  return seats.length === scores.length && scores.length > 1 ? [] : seats;
}

export function describeEnding(ending: Ending, names: readonly string[], t: Words) {
  const list = (seats: number[]) => t.intl.formatList(seats.map((seat) => names[seat] ?? ""));
  const won = winners(ending);
  const { reason, timedOutSeats, calledOff } = ending;
  const resignedSeats = ending.resignedSeats.filter((seat) => !timedOutSeats.includes(seat));

  // With no winner and unequal scores, a stand-in came first for someone who had resigned.
  let headline = t(ending.scores.includes(0) ? "nobody" : "draw");
  if (reason === EndReason.ABANDONED) headline = t(calledOff ? "calledOff" : "abandoned");
  else if (won.length === 0 && names.length === 1) headline = t("loses", { name: list([0]) });
  else if (won.length === 1) headline = t("wins", { name: list(won) });
  else if (won.length > 1) headline = t("tie", { names: list(won) });

  const details = [
    reason === EndReason.MOVE_LIMIT && t("moveLimit"),
    resignedSeats.length > 0 &&
      t("resigned", { count: resignedSeats.length, names: list(resignedSeats) }),
    timedOutSeats.length > 0 &&
      t("timedOut", { count: timedOutSeats.length, names: list(timedOutSeats) }),
    calledOff && t("countsForNobody"),
  ];
  return { headline, detail: details.filter(Boolean).join(" ") };
}
