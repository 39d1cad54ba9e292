import type { CardView, Reading, View } from "@/gen/games/script";
import { type CounterGroup, type Design, memberOf } from "../design";
import { seatIn, type Words } from "../words";

/** Something on a cell. `id` is its counter's or its zone's. */
export type Thing = { id: string } & (
  | { is: "piece"; group: CounterGroup; seat: number }
  | { is: "pawn"; group: CounterGroup; owner: number | undefined }
  | { is: "counter"; group: CounterGroup; owner: number | undefined; reading: Reading }
  | { is: "cards"; count: number; cards: CardView[] }
);

/** What lies on each cell that isn't empty. */
export function contentsOf(design: Design, view: View): Map<string, Thing[]> {
  const contents = new Map<string, Thing[]>();
  const put = (cell: string, thing: Thing) => {
    if (!contents.get(cell)?.push(thing)) contents.set(cell, [thing]);
  };
  for (const [id, zone] of Object.entries(view.zones)) {
    const { group, key = "" } = memberOf(design.zones, id) ?? {};
    if (group?.per.type === "cell" && group.show !== "none") put(key, { id, is: "cards", ...zone });
  }
  for (const [id, reading] of Object.entries(view.counters)) {
    const { group, owner, key = "" } = memberOf(design.counters, id) ?? {};
    if (!group || group.show === "none" || !reading) continue;
    const seat = seatIn(group, reading);
    if (group.per.type !== "cell") {
      if (group.holds_cells) put(`${reading}`, { id, is: "pawn", group, owner });
    } else if (seat !== undefined) put(key, { id, is: "piece", group, seat });
    else put(key, { id, is: "counter", group, owner, reading });
  }
  return contents;
}

export function thingInWords(thing: Thing, words: Words): string {
  switch (thing.is) {
    case "piece":
      return words.seat(thing.seat);
    case "pawn":
      return words.counter(thing.id);
    case "counter": {
      const { group, owner, reading } = thing;
      const whose = owner === undefined ? "" : ` (${words.owner(group, owner)})`;
      return `${group.label}${whose} ${words.reading(group, reading)}`;
    }
    case "cards": {
      const top = words.card(thing.cards.at(-1) ?? { id: null });
      return thing.count > 1 ? `${top}, ${words.t("cards", { count: thing.count })}` : top;
    }
  }
}
