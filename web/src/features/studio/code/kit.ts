import type { KeyOf } from "@/i18n/messages";
import { messages } from "./kit.messages";

export type KitKey = KeyOf<typeof messages>;

/** A function, field or setting of the script kit. Its key also finds its help. */
export interface KitItem {
  key: KitKey;
  owner: string;
  /** A dot, a colon, or for a setting a space. */
  joint: string;
  name: string;
  /** Absent unless it is a function. */
  parameters: string | undefined;
}

/** Methods that aren't listed take nothing. */
const PARAMETERS: Partial<Record<KitKey, string>> = {
  "parlour.game": "settings",
  "game.setup": "",
  "game.options": "options",
  "game.roles": "roles, settings",
  "game.layout": "rows",
  "game.sheet": "file, look",
  "game.cards": "rows, look",
  "game.zone": "name, settings",
  "game.counter": "name, settings",
  "game.grid": "name, width, height, settings",
  "game.hex": "name, side, settings",
  "game.map": "name, places, settings",
  "game.phase": "name, settings",
  "game.go": "phase, seat",
  "game.next_turn": "phase",
  "game.ask": "phase, seats",
  "game.cancel": "phase",
  "game.turn": "",
  "game.others": "seat",
  "game.seats_from": "seat",
  "game.left_of": "seat",
  "game.right_of": "seat",
  "game.drop_out": "seat",
  "game.rejoin": "seats",
  "game.is_in": "seat",
  "game.remaining": "",
  "game.next_seat": "seat",
  "game.role": "seat",
  "game.team": "seat",
  "game.show_role": "seat, to",
  "game.roll": "sides",
  "game.random": "among",
  "game.log": "text",
  "game.tell": "seats, text",
  "game.name": "seat",
  "game.finish": "points, …",
  "game.win": "seats",
  "game.lose": "seats",
  "game.draw": "",
  "zone:cards": "which, value",
  "zone:count": "which, value",
  "zone:find": "which, value",
  "zone:sum": "column",
  "zone:deal": "to, count, …",
  "zone:fill": "to, size, …",
  "zone:move_all": "to, …",
  "zone:add": "cards, …",
  "zone:show_to": "seats",
  "zone:pass": "step",
  "card:move": "to, …",
  "card:show_to": "seats",
  "board:at": "x, y",
  "board:line": "cell",
  "cell:step": "dx, dy",
  "cell:distance": "other",
};

export const KIT: readonly KitItem[] = (Object.keys(messages.en) as KitKey[]).map((key) => {
  const [owner = "", joint = "", name = ""] = key.split(/([.: ])/);
  const parameters = PARAMETERS[key] ?? (joint === ":" ? "" : undefined);
  return { key, owner, joint, name, parameters };
});

/** The kinds of table that the kit takes, each with its groups of settings. */
export const TABLES = {
  header: ["header"],
  look: ["look"],
  zone: ["part", "shown", "zone"],
  counter: ["part", "shown", "value", "counter"],
  board: ["shown", "value", "board"],
  phase: ["phase"],
  action: ["action", "pick"],
  step: ["pick"],
};

export type TableKind = keyof typeof TABLES;

export const settingsOf = (table: TableKind) =>
  KIT.filter(({ owner, joint }) => joint === " " && TABLES[table].includes(owner));

export const membersOf = (owners: readonly string[], joint: string) =>
  KIT.filter((item) => item.joint === joint && owners.includes(item.owner));

/** The words that a setting takes. */
export function wordsFor(setting: string, table: TableKind | undefined): string[] {
  if (setting === "seen_by") return ["everyone", "owner", "team", "others", "nobody"];
  if (setting === "who") return ["one", "everyone"];
  if (setting === "seat") return ["any", "other"];
  if (setting !== "show") return [];
  return table === "zone"
    ? ["row", "pile", "sets", "none"]
    : ["plain", "die", "seat", "turned", "none"];
}

export function signatureOf({ key, joint, name, parameters }: KitItem): string {
  if (joint === " ") return `${name} = …`;
  return parameters === undefined ? key : `${key}(${parameters})`;
}
