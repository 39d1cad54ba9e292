import type { Card, Event, Patron, Sheet, View } from "@/gen/games/klejnoty";
import type { KeyOf, Translate } from "@/i18n/messages";
import type { PlayedMove, PossibleMove } from "../contract";
import { counted, countOf, GEMS, type Gems } from "./gems";
import type { messages } from "./messages";
import { cardOf, patronOf } from "./sheet";

export type Words = Translate<KeyOf<typeof messages>>;

function list(items: string[], t: Words): string {
  const last = items.at(-1) ?? t("nothing");
  return items.length > 1 ? t("and", { first: items.slice(0, -1).join(", "), last }) : last;
}

/** "2 rubies and 1 gold". */
export function gemWords(gems: Gems, t: Words): string {
  const each = counted(gems).map(({ gem, count }) => t(`gems.${gem}`, { count }));
  return list(each, t);
}

export function cardLabel({ level, colour, points, cost }: Card, t: Words): string {
  return t("card.label", { level, gem: t(`gem.${colour}`), points, cost: gemWords(cost, t) });
}

export function patronLabel({ needs, points }: Patron, t: Words): string {
  return t("patron.label", { points, needs: gemWords(needs, t) });
}

export function describeMove({ event, name, sheet }: PlayedMove<Event, Sheet>, t: Words): string {
  const sentences = [
    describeAction(event, name, sheet, t),
    event.patron !== null &&
      t("log.patron", { name, points: patronOf(sheet, event.patron).points }),
    event.starts_last_round && t("log.lastRound"),
  ];
  return sentences.filter(Boolean).join(" ");
}

function cardWords(number: number, sheet: Sheet, t: Words): string {
  const { level, colour, points } = cardOf(sheet, number);
  return t("log.card", { level, colour, points });
}

export function nameMove({ move, sheet }: PossibleMove<View, Sheet>, t: Words): string {
  const [verb, what = ""] = move.split(":");
  switch (verb) {
    case "take":
    case "return": {
      const gems = Object.fromEntries(GEMS.map((gem) => [gem, countOf(gem, [...what])]));
      return t(`move.${verb}`, { tokens: gemWords(gems, t) });
    }
    case "buy":
    case "reserve":
      return t(`move.${verb}`, { card: cardWords(Number(what), sheet, t) });
    case "deck":
      return t("move.reserve", { card: t("log.blind", { level: what }) });
    case "patron":
      return patronLabel(patronOf(sheet, Number(what)), t);
    default:
      return t("action.pass");
  }
}

function describeAction(event: Event, name: string, sheet: Sheet, t: Words): string | undefined {
  switch (event.kind) {
    case "take":
    case "return":
      return t(`log.${event.kind}`, { name, tokens: gemWords(event.tokens, t) });
    case "reserve": {
      const card =
        event.card === null
          ? t("log.blind", { level: event.level })
          : cardWords(event.card, sheet, t);
      return t("log.reserve", { name, card, gold: event.tokens.Y ?? 0 });
    }
    case "buy": {
      const key = counted(event.tokens).length > 0 ? "log.buy" : "log.free";
      return t(key, {
        name,
        card: cardWords(event.card, sheet, t),
        tokens: gemWords(event.tokens, t),
      });
    }
    case "pass":
      return t("log.pass", { name });
    case "patron":
      return undefined;
  }
}

/** Why the match ended, and what settled it. */
export function explainEnd({ players, winners, last_round }: View, sheet: Sheet, t: Words): string {
  const points = players[winners[0] ?? 0]?.points ?? 0;
  const level = players.filter((player) => player.points === points).length > 1;
  const settled = winners.length > 1 ? "end.shared" : level ? "end.fewerCards" : "end.mostPoints";
  return `${last_round ? t("end.goal", { win: sheet.win }) : t("end.passed")} ${t(settled)}`;
}
