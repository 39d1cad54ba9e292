/** Finds the things on the table that stand for a move's tokens. */

import type { CardView, Picking, View } from "@/gen/games/script";
import { type Design, memberId, memberOf, ownerFor, upTo, zoneIn } from "../design";
import { standsAlone } from "../layout";
import { readCard, readSeat } from "./notation";

/** The name of each thing that can be touched. */
export const spot = {
  card: (zone: string, place: number) => `card ${zone} ${place}`,
  zone: (id: string) => `zone ${id}`,
  cell: (id: string) => `cell ${id}`,
  seat: (seat: number) => `seat ${seat}`,
  counter: (id: string) => `counter ${id}`,
};

export interface Target {
  spots: string[];
  /** Whether it needs a button, because it has no spot or none that is sure to be in sight. */
  needsButton: boolean;
  /** The card that it picks, if the viewer sees it. */
  card?: CardView | undefined;
}

export const carriesSomething = ({ counters, under }: CardView) => !!(counters || under);

/** Locates the tokens of one seat's moves in one view. */
export class Locator {
  readonly #zoneOfCard = new Map<string, string>();
  /** The places of a card's copies in a zone. Unseen cards have the id `null`. */
  readonly #places = new Map<string, Map<string | null, number[]>>();

  constructor(
    private readonly design: Design,
    private readonly view: View,
    private readonly seat: number,
  ) {
    for (const [zone, { count, cards }] of Object.entries(view.zones)) {
      const places = new Map<string | null, number[]>();
      for (const place of upTo(count)) {
        const id = cards[place]?.id ?? null;
        if (!places.get(id)?.push(place)) places.set(id, [place]);
        if (id !== null) this.#zoneOfCard.set(id, zone);
      }
      this.#places.set(zone, places);
    }
  }

  find(picks: Picking, token: string): Target {
    switch (picks.type) {
      case "card":
        return this.#card(token, picks.zones[this.seat]);
      case "top": {
        // An empty pile may be drawn from, if another refills it.
        const { count } = zoneIn(this.view, token);
        return count > 0
          ? this.#cards(token, [count - 1])
          : this.#inZone(token, [spot.zone(token)]);
      }
      case "place":
        if (this.design.cells.has(token)) return { spots: [spot.cell(token)], needsButton: false };
        return this.#inZone(token, [spot.zone(token)]);
      case "choice":
        return { spots: this.#counter(picks.counters, token), needsButton: true };
      case "seat":
        return { spots: [spot.seat(readSeat(token))], needsButton: true };
      case "number":
        return { spots: [], needsButton: true };
    }
  }

  #card(token: string, usualZone: string | null | undefined): Target {
    const { id = null, place, zone: named } = readCard(token, usualZone);
    const zone = named ?? this.#zoneOfCard.get(id ?? "") ?? "";
    if (place !== undefined) return this.#cards(zone, [place]);
    const { cards } = zoneIn(this.view, zone);
    const copies = this.#places.get(zone)?.get(id) ?? [];
    // A copy that carries something is picked by its place, and its id means one of the others.
    const bare = copies.filter((at) => !carriesSomething(cards[at] ?? { id }));
    return this.#cards(zone, bare.length > 0 ? bare : copies);
  }

  #cards(zone: string, places: number[]): Target {
    const card = zoneIn(this.view, zone).cards[places[0] ?? -1];
    const spots = places.map((place) => spot.card(zone, place));
    return { ...this.#inZone(zone, spots), card: card?.id ? card : undefined };
  }

  #inZone(zone: string, spots: string[]): Target {
    const member = memberOf(this.design.zones, zone);
    if (member?.group.per.type === "cell") {
      return { spots: [spot.cell(member.key ?? "")], needsButton: false };
    }
    return { spots, needsButton: !member || !standsAlone(member.group) || spots.length === 0 };
  }

  #counter(groupId: string | null, key: string): string[] {
    const group = this.design.counters.get(groupId ?? "");
    if (!group) return [];
    if (group.per.type === "cell") return [spot.cell(key)];
    return [spot.counter(memberId({ group, owner: ownerFor(group, this.seat), key }))];
  }
}
