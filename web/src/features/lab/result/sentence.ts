import type { KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { messages } from "./findings.messages";
import type { Finding } from "./shapes";
import type { Words } from "./words";

/** What a difference sets against what: a variant and its base, or people and bots. */
export type Sides = "rules" | "people";

type FindingOf<Kind> = Extract<Finding, { kind: Kind }>;

export interface SentenceContext {
  t: Text<KeyOf<typeof messages>>;
  words: Words;
  sides: Sides;
}

/** A finding in the reader's language. */
export function sentence(fact: Finding, context: SentenceContext): string {
  const { t } = context;
  const said = statement(fact, context);
  // Other bots may give another verdict, so a finding names its own.
  const bots = "bots" in fact && fact.kind !== "repetitive" ? fact.bots : undefined;
  if (!bots?.length) return said;
  return `${said} ${t("playedBy", { bots: t.intl.formatList(bots), count: bots.length })}`;
}

function statement(fact: Finding, context: SentenceContext): string {
  const { t, words, sides } = context;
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
      return aboutItems(fact, context);
    case "item":
      return aboutItem(fact, context);
    case "left_out":
      return t("left_out", { matches: fact.matches, cause: t(`cause.${fact.cause}`) });
    case "stopped":
      return t(fact.is_sure ? "sure" : "unsure", { games: fact.games, most: fact.most });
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

function aboutItems({ unknown, ...counts }: FindingOf<"items">, { t }: SentenceContext) {
  const flagged = counts.strong + counts.weak + counts.dead;
  // Only a report that judged items by their owners' wins has no such count.
  if (unknown === undefined) return t(flagged > 0 ? "watchedItems" : "noItems", counts);
  return t("items", { ...counts, unknown, fine: counts.items - flagged - unknown });
}

function aboutItem(fact: FindingOf<"item">, { t, words }: SentenceContext) {
  const figures = {
    name: words.item({ ...fact, text: fact.card_text }),
    verdict: words.verdict(fact.verdict),
    rate: words.percent(fact.rate),
    usual: words.percent(fact.group_rate),
    chosen: words.percent(fact.chosen_rate),
    value: words.points(fact.value),
    range: words.pointsRange(fact.value_interval),
    median: words.points(fact.median),
  };
  if (fact.verdict !== "dead") return t(fact.value_interval ? "item" : "watchedItem", figures);
  return t(typeof fact.chosen_rate === "number" ? "shunnedItem" : "deadItem", figures);
}
