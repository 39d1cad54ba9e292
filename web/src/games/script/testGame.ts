/** A small game for the unit tests. */

import type { ActionSheet, Picking, RulesSheet, View, ZoneView } from "@/gen/games/script";
import { designOf } from "./design";

const face = (name: string, colour: string | null = null) => ({
  id: name.toLowerCase(),
  name,
  count: 3,
  text: null,
  colour,
  picture: null,
  values: [],
});

const group = <Show>(label: string, show: Show, owners: number | null = null) => ({
  id: label.toLowerCase(),
  label,
  owners,
  per: { type: "one" } as const,
  keys: [],
  seen_by: "everyone" as const,
  show,
  is_score: false,
  holds_cells: false,
});

const one = (picks: Picking) => ({ picks, prompt: null, many: false });
const many = (picks: Picking) => ({ ...one(picks), many: true });
const action = (label: string, ...steps: ActionSheet["steps"]) => ({
  id: label.toLowerCase(),
  label,
  steps,
});

const OWN_HAND: Picking = { type: "card", zones: ["hand.1", "hand.2"] };

export const sheet: RulesSheet = {
  game: "test",
  version: 1,
  name: "Test",
  about: "",
  rules: "",
  seats: 2,
  options: {},
  cards: [face("Pearl", "gem"), face("Kelp", "weed"), face("Crab", "beast"), face("Gull", "blue")],
  zones: [
    group("Deck", "pile" as const),
    group("Bag", "none" as const),
    { ...group("Hand", "row" as const, 2), seen_by: "owner" },
  ],
  counters: [group("Coins", "plain" as const, 2), group("Leader", "seat" as const)],
  boards: [],
  roles: {},
  actions: [
    action("Pass"),
    action("Play", one(OWN_HAND)),
    action("Give", one(OWN_HAND), one({ type: "seat" })),
    action("Sell", many(OWN_HAND), one({ type: "number" })),
    action("Take", one({ type: "card", zones: [null, null] })),
  ],
  layout: [],
  colours: { gem: "#0af", trap: "red;background:url(x)" },
};

export const design = designOf(sheet);

export const holding = (...ids: (string | null)[]): ZoneView => ({
  count: ids.length,
  cards: ids.map((id) => ({ id })),
});

export const viewOf = (zones: View["zones"]): View => ({
  phase: "play",
  prompt: null,
  turn: 0,
  chosen: null,
  zones,
  counters: {},
  hidden: [],
  roles: [],
  out: [],
});
