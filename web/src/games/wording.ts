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
