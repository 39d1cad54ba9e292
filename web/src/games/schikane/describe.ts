import type { Event } from "@/gen/games/schikane";
import type { Translate } from "@/i18n/messages";
import { JOKER, shortName } from "./cards";
import type { Key } from "./messages";
import { JOKERS, PASS, STOCK } from "./picking";

function action(event: Event, name: string, t: Translate<Key>): string {
  switch (event.kind) {
    case "build": {
      const card =
        event.card === JOKER
          ? t("log.jokerAs", { rank: t("card.index", { rank: event.value }) })
          : shortName(event.card, t);
      return t(event.finished ? "log.finish" : "log.build", { name, card, from: event.from });
    }
    case "discard": {
      const card = event.card === JOKER ? t("log.joker") : shortName(event.card, t);
      return t("log.discard", { name, card });
    }
    case "set_aside":
      return t("log.setAside", { name });
    case "pass":
      return t("log.pass", { name });
  }
}

/** The draw that begins every turn goes without saying; one in the middle of a turn doesn't. */
export function describeEvent(event: Event, name: string, t: Translate<Key>): string {
  const said = action(event, name, t);
  const { drawn, seat } = event;
  return drawn?.seat === seat ? `${said} ${t("log.newHand", { count: drawn.count })}` : said;
}

/** A pile or a hand card, from its word in the notation. */
function placeInWords(place: string, t: Translate<Key>): string {
  const [, pile, number = ""] = /^([bd])(\d+)$/.exec(place) ?? [];
  if (pile) return t(pile === "b" ? "buildPile" : "discardPile", { number });
  if (place === STOCK) return t("stock");
  if (place === JOKERS) return t("jokerPile");
  return place === JOKER ? t("card.joker") : shortName(place, t);
}

export function nameMove(move: string, t: Translate<Key>): string {
  if (move === PASS) return t("pass");
  const [from = "", to = ""] = move.split("-");
  return `${placeInWords(from, t)} → ${placeInWords(to, t)}`;
}
