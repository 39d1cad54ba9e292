import type { Locale } from "@/i18n/messages";

export interface Emoji {
  emoji: string;
  label: string;
  tags?: string[];
  /** Unicode's group. Parts of other emoji have none that is offered. */
  group?: number;
  /** The version of Unicode's emoji that brought it. */
  version: number;
}

/** Unicode's groups, by their keys in the messages. */
const UNICODE_GROUPS = {
  smileys: 0,
  people: 1,
  nature: 3,
  food: 4,
  travel: 5,
  activities: 6,
  objects: 7,
  symbols: 8,
  flags: 9,
};

export type Group = "table" | keyof typeof UNICODE_GROUPS;
export const GROUPS = ["table", ...Object.keys(UNICODE_GROUPS)] as Group[];

const AT_THE_TABLE = [..."🙂😄😂😉😎🤔😮😅😢😭😱😴👍👎👏🙌🤝👋🍀🎲🏆🎉🔥☕"];

/** Later ones are empty boxes on many devices. */
const NEWEST_VERSION = 13;

const SOURCES = {
  en: () => import("emojibase-data/en/data.json"),
  de: () => import("emojibase-data/de/data.json"),
  pl: () => import("emojibase-data/pl/data.json"),
};

/** The emoji on offer, named in the reader's language. */
export async function loadEmoji(lang: Locale): Promise<Emoji[]> {
  const all: Emoji[] = (await SOURCES[lang]()).default;
  const groups = new Set<number | undefined>(Object.values(UNICODE_GROUPS));
  return all.filter(({ group, version }) => groups.has(group) && version <= NEWEST_VERSION);
}

export function inGroup(all: Emoji[], group: Group): Emoji[] {
  if (group !== "table") return all.filter((entry) => entry.group === UNICODE_GROUPS[group]);
  const isPlain = (wanted: string) => (entry: Emoji) =>
    entry.emoji.replace("\ufe0f", "") === wanted;
  return AT_THE_TABLE.flatMap((wanted) => all.find(isPlain(wanted)) ?? []);
}

/** Those with a word that begins with each word of the query. Matches by name come first. */
export function search(all: Emoji[], query: string): Emoji[] {
  const wanted = words(query);
  const matches = (text: string) => {
    const found = words(text);
    return wanted.every((start) => found.some((word) => word.startsWith(start)));
  };
  const byName = all.filter(({ label }) => matches(label));
  const byTag = all.filter(({ label, tags = [] }) => matches([label, ...tags].join(" ")));
  return [...new Set([...byName, ...byTag])];
}

function words(text: string): string[] {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
