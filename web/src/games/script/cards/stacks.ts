import type { CardView, ZoneView } from "@/gen/games/script";
import { type Design, upTo, type ZoneGroup } from "../design";
import { carriesSomething } from "../moves/spots";

/** Cards that are drawn as one. */
export interface Stack {
  /** The same from one position to the next, as far as a view can tell. */
  key: string;
  /** The one on top. */
  card: CardView;
  /** Their places in the zone, from the bottom. */
  places: number[];
}

const UNSEEN: CardView = { id: null };

const isHand = ({ seen_by }: ZoneGroup) => seen_by === "owner" || seen_by === "team";

/** A whole zone with only its top card showing. */
export function pileOf({ count, cards }: ZoneView): Stack[] {
  return count > 0 ? [{ key: "pile", card: cards.at(-1) ?? UNSEEN, places: upTo(count) }] : [];
}

/** A zone's cards side by side. A hand is sorted as the sheet is, and its unseen cards are one. */
export function spreadOf(design: Design, group: ZoneGroup, { count, cards }: ZoneView): Stack[] {
  const stacks = new Map<string, Stack>();
  const copies = new Map<string | null, number>();
  for (const place of upTo(count)) {
    const card = cards[place] ?? UNSEEN;
    const joins = card.id === null ? isHand(group) || group.show === "sets" : group.show === "sets";
    const nth = copies.get(card.id) ?? 0;
    copies.set(card.id, nth + 1);
    const copy = joins && !carriesSomething(card) ? `all ${!!card.face_down}` : nth;
    const key = `${card.id ?? "?"} ${copy}`;
    if (!stacks.get(key)?.places.push(place)) stacks.set(key, { key, card, places: [place] });
  }
  const row = ({ card }: Stack) => design.faces.get(card.id ?? "")?.row ?? -1;
  const spread = [...stacks.values()];
  return isHand(group) || group.show === "sets" ? spread.sort((a, b) => row(a) - row(b)) : spread;
}
