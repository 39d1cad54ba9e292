import type {
  ActionSheet,
  CardView,
  CellSheet,
  CounterShowGroup,
  Face,
  Reading,
  RulesSheet,
  View,
  ZoneShowGroup,
  ZoneView,
} from "@/gen/games/script";

export type ZoneGroup = ZoneShowGroup;
export type CounterGroup = CounterShowGroup;
export type Group = ZoneGroup | CounterGroup;

/** A rules sheet, with its parts by their ids. */
export interface Design {
  sheet: RulesSheet;
  faces: ReadonlyMap<string, Face & { row: number }>;
  zones: ReadonlyMap<string, ZoneGroup>;
  counters: ReadonlyMap<string, CounterGroup>;
  cells: ReadonlyMap<string, CellSheet>;
  actions: ReadonlyMap<string, ActionSheet>;
}

const designs = new WeakMap<RulesSheet, Design>();

const byId = <T extends { id: string }>(list: T[]) => new Map(list.map((it) => [it.id, it]));

export function designOf(sheet: RulesSheet): Design {
  const design = designs.get(sheet) ?? {
    sheet,
    faces: byId(sheet.cards.map((face, row) => ({ ...face, row }))),
    zones: byId(sheet.zones),
    counters: byId(sheet.counters),
    cells: byId(sheet.boards.flatMap(({ cells }) => cells)),
    actions: byId(sheet.actions),
  };
  designs.set(sheet, design);
  return design;
}

/** One zone or counter of a group. */
export interface Member<G extends Group> {
  group: G;
  /** The seat or team, from 0. */
  owner: number | undefined;
  key: string | undefined;
}

export function memberId({ group, owner, key }: Member<Group>): string {
  const parts = [group.id, owner === undefined ? undefined : owner + 1, key];
  return parts.filter((part) => part !== undefined).join(".");
}

/** Reads an id such as `tokens.2.red`. Only its key may have dots of its own. */
export function memberOf<G extends Group>(
  groups: ReadonlyMap<string, G>,
  id: string,
): Member<G> | undefined {
  const [name = "", ...rest] = id.split(".");
  const group = groups.get(name);
  if (!group) return undefined;
  const owner = group.owners === null ? undefined : Number(rest.shift()) - 1;
  return { group, owner, key: rest.length > 0 ? rest.join(".") : undefined };
}

/** The seat itself, or its team. */
export function ownerFor(group: Group, seat: number): number | undefined {
  return group.owners === null ? undefined : seat % group.owners;
}

export function seatsOf({ sheet }: Design, group: Group, owner: number): number[] {
  return upTo(sheet.seats).filter((seat) => ownerFor(group, seat) === owner);
}

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Looks a designer's word up, which may well be `constructor`. */
export function lookUp<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

const EMPTY: ZoneView = { count: 0, cards: [] };

export const zoneIn = (view: View, id: string) => lookUp(view.zones, id) ?? EMPTY;

/** A word as the server spells it in ids: without case, accents, spaces and most signs. */
export function slug(word: string): string {
  const folded = word.normalize("NFKD").toUpperCase().toLowerCase().replaceAll("ł", "l");
  return folded.replace(/[\p{M}\s!-,./:-@[-^`{-~]/gu, "");
}

/** The counters on a card that are drawn. */
export function countersOn({ counters }: Design, card: CardView) {
  return Object.entries<Reading>(card.counters ?? {}).flatMap(([id, reading]) => {
    const group = counters.get(id);
    return group && group.show !== "none" ? [{ group, reading }] : [];
  });
}
