import type { Event, Happening, Picked, Reading } from "@/gen/games/script";
import { type CounterGroup, memberOf, slug } from "./design";
import { moveInWords } from "./moves/labels";
import type { Words } from "./words";

/** A longer list of names or of sentences is cut short. */
const MOST_NAMES = 4;
const MOST_DETAILS = 8;

type Of<Type> = Extract<Happening, { type: Type }>;

/** What the players did and what the script said. `move` is absent if it is kept from the viewer. */
export function headline({ happenings }: Event, words: Words, move?: string): string {
  const { t } = words;
  const isResolved = happenings.some(({ type }) => type === "acted" || type === "missed");
  const rolls = happenings.flatMap((it) => (it.type === "rolled" ? it.value : []));
  const firstRoll = happenings.find(({ type }) => type === "rolled");

  const sentences = happenings.flatMap((happening) => {
    switch (happening.type) {
      case "chose": {
        const { seat } = happening;
        if (isResolved) return [];
        if (move === undefined) return t("chose", { name: words.seat(seat) });
        return t("choseMove", { name: words.seat(seat), move: moveInWords(move, seat, words) });
      }
      case "acted":
        return acted(happening, words);
      case "missed":
        return t("missed", { name: words.seat(happening.seat) });
      case "rolled":
        return happening === firstRoll ? t("rolled", { values: rolls.join(", ") }) : [];
      case "said":
        return happening.text ? words.line(happening.text) : [];
      default:
        return [];
    }
  });
  return sentences.join(" ");
}

function acted({ seat, action, picks }: Of<"acted">, words: Words): string {
  const name = words.seat(seat);
  if (action === null) return words.t("actedSecretly", { name });
  const label = words.design.actions.get(action)?.label ?? action;
  const things = picks.map((pick) => picked(pick, words)).join(", ");
  return words.t("acted", { name, move: things ? `${label} – ${things}` : label });
}

function picked(pick: Picked | null, words: Words): string {
  if (pick === null) return words.t("secret");
  if ("card" in pick) return words.cardName(pick.card);
  if ("zone" in pick) return words.zone(pick.zone);
  if ("cell" in pick) return words.cell(pick.cell);
  return "seat" in pick ? words.seat(pick.seat) : pick.choice;
}

/** What came of a move: its counters, and then where its cards went. */
export function details(event: Event, words: Words): string {
  const mover = soleMover(event);
  const sentences = [...counted(event, words, mover), ...handled(event, words, mover)];
  const more = sentences.length - MOST_DETAILS;
  const rest = more > 0 ? [words.t("moreChanges", { count: more })] : [];
  return [...sentences.slice(0, MOST_DETAILS), ...rest].join(" ");
}

/** The headline has named this seat, so the details needn't do so at each of its things. */
function soleMover({ happenings }: Event): number | undefined {
  const seats = new Set(happenings.flatMap((it) => (it.type === "acted" ? it.seat : [])));
  return seats.size === 1 ? [...seats][0] : undefined;
}

/** Each counter that an event leaves changed, with its first and its last reading. */
export function changesOf({ happenings }: Event): Map<string, [Reading, Reading]> {
  const changes = new Map<string, [Reading, Reading]>();
  for (const happening of happenings) {
    if (happening.type !== "counted" || !happening.change) continue;
    const [first] = changes.get(happening.counter) ?? happening.change;
    changes.set(happening.counter, [first, happening.change[1]]);
  }
  return new Map([...changes].filter(([, [before, after]]) => before !== after));
}

function counted(event: Event, words: Words, mover: number | undefined): string[] {
  const hasRolls = event.happenings.some(({ type }) => type === "rolled");
  const isNews = ({ show }: CounterGroup) => show !== "none" && !(show === "die" && hasRolls);
  return [...changesOf(event)].flatMap(([id, [before, after]]) => {
    const group = memberOf(words.design.counters, id)?.group;
    if (!group || !isNews(group)) return [];
    const isNumber = typeof before === "number" && typeof after === "number";
    const step = isNumber && group.show === "plain" ? ` (${signed(after - before)})` : "";
    return `${words.counter(id, mover)}: ${words.reading(group, after)}${step}.`;
  });
}

export const signed = (step: number) => (step > 0 ? `+${step}` : `−${-step}`);

function handled({ happenings }: Event, words: Words, mover: number | undefined): string[] {
  const { t, design } = words;
  // Cards that go the same way share a sentence, which stands where the first of them does.
  const batches = new Map<string, { first: Happening; cards: (string | null)[] }>();
  for (const happening of happenings) {
    const key = JSON.stringify({ ...happening, card: undefined });
    const batch = batches.get(key) ?? { first: happening, cards: [] };
    if ("card" in happening) batch.cards.push(happening.card);
    batches.set(key, batch);
  }
  return [...batches.values()].flatMap(({ first, cards: ids }) => {
    const isListed = ids.length <= MOST_NAMES && !ids.includes(null);
    const cards = isListed
      ? ids.map((id) => words.cardName(id)).join(", ")
      : t("cards", { count: ids.length });
    switch (first.type) {
      case "moved": {
        const from = words.zone(first.from, words.holder(first.to) ?? mover);
        const isOwn = (words.holder(first.from) ?? mover) === mover;
        return t("moved", { cards, from, to: words.zone(first.to, isOwn ? mover : undefined) });
      }
      case "shown":
        return t("shown", { cards, zone: words.zone(first.zone, mover) });
      case "shuffled":
        return t("shuffled", { zone: words.zone(first.zone, mover) });
      case "passed": {
        const zone = design.zones.get(slug(first.zones))?.label ?? first.zones;
        return t(first.step < 0 ? "passedRight" : "passedLeft", { zone });
      }
      default:
        return [];
    }
  });
}
