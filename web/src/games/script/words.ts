import type { CardView, Face, Reading } from "@/gen/games/script";
import type { KeyOf, Translate } from "@/i18n/messages";
import {
  type CounterGroup,
  countersOn,
  type Design,
  type Group,
  type Member,
  memberOf,
  seatsOf,
} from "./design";
import type { messages } from "./messages";

export type Text = Translate<KeyOf<typeof messages>>;

/** The seat, from 0, that a counter holds. */
export function seatIn(group: CounterGroup, reading: Reading): number | undefined {
  const number = Number(reading);
  return group.show === "seat" && Number.isInteger(number) && number > 0 ? number - 1 : undefined;
}

/** What the things of a game are called, in the log and for screen readers. */
export class Words {
  constructor(
    readonly design: Design,
    private readonly names: readonly string[],
    readonly t: Text,
  ) {}

  seat(seat: number): string {
    return this.names[seat] ?? `${seat + 1}`;
  }

  /** A line of the script's, in which `Seat 1` stands for the first player. */
  line(text: string): string {
    return text.replace(/\bSeat (\d+)\b/g, (whole, number) => this.names[number - 1] ?? whole);
  }

  owner(group: Group, owner: number): string {
    const seats = seatsOf(this.design, group, owner);
    return seats.map((seat) => this.seat(seat)).join(" & ");
  }

  cell(id: string): string {
    return this.design.cells.get(id)?.name ?? id;
  }

  /** What belongs to the seat `implied` goes without its owner's name. */
  zone(id: string, implied?: number): string {
    return this.#member(memberOf(this.design.zones, id), implied) ?? id;
  }

  counter(id: string, implied?: number): string {
    return this.#member(memberOf(this.design.counters, id), implied) ?? id;
  }

  /** The seat that has a zone to itself. */
  holder(zone: string): number | undefined {
    const member = memberOf(this.design.zones, zone);
    return member?.group.owners === this.design.sheet.seats ? member.owner : undefined;
  }

  reading(group: CounterGroup, reading: Reading): string {
    const seat = seatIn(group, reading);
    if (seat !== undefined) return this.seat(seat);
    if (reading === null || (group.show === "die" && reading === 0)) return this.t("nothing");
    if (typeof reading === "boolean") return this.t(reading ? "yes" : "no");
    return group.holds_cells ? this.cell(`${reading}`) : `${reading}`;
  }

  cardName(id: string | null): string {
    return id === null ? this.t("unseenCard") : (this.design.faces.get(id)?.name ?? id);
  }

  /** All that is printed on a card and lies on it. */
  card(card: CardView): string {
    const { id, face_down } = card;
    const face = id === null ? undefined : this.design.faces.get(id);
    const marks = countersOn(this.design, card).map(
      ({ group, reading }) => `${group.label} ${this.reading(group, reading)}`,
    );
    const state = face && face_down ? [this.t("faceDown")] : [];
    const parts = [this.cardName(id), ...printedOn(face), ...state, ...marks, face?.text];
    return parts.filter(Boolean).join(", ");
  }

  #member(member: Member<Group> | undefined, implied: number | undefined): string | undefined {
    if (!member) return undefined;
    const { group, owner, key } = member;
    const thing = [group.label, key && this.#key(group, key)].filter(Boolean).join(" ");
    const isImplied = owner === implied && group.owners === this.design.sheet.seats;
    return owner === undefined || isImplied ? thing : `${thing} (${this.owner(group, owner)})`;
  }

  #key({ per, keys }: Group, key: string): string | undefined {
    if (per.type === "cell") return this.cell(key);
    // The key of what lies on a card is a number that means nothing to a player.
    return per.type === "card" ? undefined : (keys.find(({ id }) => id === key)?.name ?? key);
  }
}

function printedOn(face: Face | undefined): string[] {
  return face?.values.map(({ label, value }) => `${label} ${value}`.trim()) ?? [];
}
