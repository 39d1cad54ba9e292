import type { KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { messages } from "./findings.messages";
import type { Finding } from "./shapes";
import type { Words } from "./words";

/** What a difference sets against what: a variant and its base, or people and bots. */
export type Sides = "rules" | "people";

export interface SentenceContext {
  t: Text<KeyOf<typeof messages>>;
  words: Words;
  sides: Sides;
}

/** A finding in the reader's language. */
export function sentence(fact: Finding, { t, words, sides }: SentenceContext): string {
  switch (fact.kind) {
    case "seat":
    case "bot":
    case "role":
      return t(fact.mean_score > fact.fair_share ? "ahead" : "behind", {
        name: fact.kind === "seat" ? words.seat(fact.seat) : t(fact.kind, { name: fact.name }),
        score: words.percent(fact.mean_score),
        range: words.range(fact.interval),
        fair: words.percent(fact.fair_share),
      });
    case "team":
      return t("team", { rate: words.percent(fact.win_rate), range: words.range(fact.interval) });
    case "seats_even":
    case "roles_even":
    case "bots_even":
      return t(fact.kind, { within: words.decimal(100 * fact.within) });
    case "length":
      return t("length", { ...fact, draws: words.percent(fact.draw_rate) });
    case "items":
      return t(fact.strong + fact.weak + fact.dead > 0 ? "items" : "noItems", fact);
    case "item":
      return t(fact.verdict === "dead" ? "deadItem" : "item", {
        name: words.item(fact),
        verdict: words.verdict(fact.verdict),
        rate: words.percent(fact.rate),
        usual: words.percent(fact.group_rate),
      });
    case "repetitive":
      return t("repetitive", { ...fact, bots: t.intl.formatList(fact.bots) });
    case "dominant":
    case "none_dominant":
      return t(fact.kind, { name: fact.name, elo: words.whole(fact.elo) });
    case "cycle": {
      const [a, b, c] = fact.names;
      return t("cycle", { a, b, c });
    }
    case "difference":
      return t(`difference.${sides}`, words.difference(fact.difference));
    default:
      return t(fact.kind, fact);
  }
}
