import type { Face, RulesSheet } from "@/gen/games/script";
import { lookUp, slug } from "./design";

/** Each colour with its words in English, German and Polish, and the suits that have it. */
const COMMON: Record<string, string> = {
  "#c23b30": "red rot czerwony hearts heart herz kier ♥ ruby",
  "#e8892b": "orange pomaranczowy amber",
  "#f2cb3f": "yellow gelb zolty",
  "#d4a72c": "gold golden zloty",
  "#a4cf4a": "lime",
  "#2f7d43": "green grun zielony emerald",
  "#737a2c": "olive",
  "#14797d": "teal",
  "#55c8d4": "cyan turquoise turkis turkusowy",
  "#2b66b8": "blue blau niebieski sapphire",
  "#233a73": "navy indigo granatowy",
  "#7a4bb0": "purple violet lila violett fioletowy",
  "#b5338a": "magenta",
  "#f0a0be": "pink rosa rozowy",
  "#d1452b": "diamonds karo ♦",
  "#80532f": "brown braun brazowy bronze",
  "#dcc69c": "beige tan sand",
  "#a3a6a8": "grey gray grau szary",
  "#c9cdd2": "silver silber srebrny",
  "#2b2a2e": "black schwarz czarny spades spade pik ♠",
  "#2f4038": "clubs club kreuz trefl ♣",
  "#f7f5f0": "white weiss bialy",
};

const BY_WORD = new Map(
  Object.entries(COMMON).flatMap(([hex, words]) => words.split(" ").map((word) => [word, hex])),
);

/** For words that name no colour. Neighbours in the list differ much. */
const SPARE = [
  ...["#2b66b8", "#e8892b", "#2f7d43", "#b5338a", "#f2cb3f", "#14797d", "#c23b30", "#7a4bb0"],
  ...["#a4cf4a", "#80532f", "#55c8d4", "#f0a0be", "#233a73", "#dcc69c", "#737a2c", "#a3a6a8"],
];

const PLAIN = "#dcc69c";

function readHex(text: string): string | undefined {
  if (/^#[\da-f]{6}$/i.test(text)) return text;
  return /^#[\da-f]{3}$/i.test(text) ? text.replace(/\w/g, "$&$&") : undefined;
}

const spares = new WeakMap<RulesSheet, Map<string, string>>();

/** The unknown words of a sheet get, in its order, colours that its known words don't have. */
function sparesOf(sheet: RulesSheet): Map<string, string> {
  const made = spares.get(sheet);
  if (made) return made;
  const coloured = [...sheet.cards, ...sheet.boards.flatMap(({ cells }) => cells)];
  const words = [...new Set(coloured.flatMap(({ colour }) => colour ?? []))];
  const taken = new Set(words.map((word) => knownColour(sheet, word)));
  const free = SPARE.filter((hex) => !taken.has(hex));
  const choice = free.length > 0 ? free : SPARE;
  const unknown = words.filter((word) => !knownColour(sheet, word));
  const given = new Map(
    unknown.map((word, nth) => [slug(word), choice[nth % choice.length] ?? PLAIN]),
  );
  spares.set(sheet, given);
  return given;
}

function knownColour({ colours }: RulesSheet, word: string): string | undefined {
  const meant = (lookUp(colours, word) ?? lookUp(colours, slug(word)) ?? word).trim();
  return readHex(meant) ?? BY_WORD.get(slug(meant));
}

export interface Paint {
  background: string;
  /** Black or white, whichever is easier to read on it. */
  color: string;
}

/** Nothing but `#rrggbb` comes out, so a designer's text never reaches a style. */
export function paintOf(sheet: RulesSheet, word: string | null): Paint | undefined {
  const hex = word && (knownColour(sheet, word) ?? sparesOf(sheet).get(slug(word)));
  return hex ? { background: hex, color: inkOn(hex) } : undefined;
}

export const PLAIN_PAINT: Paint = { background: PLAIN, color: inkOn(PLAIN) };

/** If a sheet has no colours and few kinds of cards, each gets one, so they differ at a glance. */
export function paintOfFace(sheet: RulesSheet, { id, colour }: Face): Paint {
  const { cards } = sheet;
  const isBare = cards.length <= SPARE.length && cards.every((face) => face.colour === null);
  const spare = isBare ? SPARE[cards.findIndex((face) => face.id === id)] : undefined;
  return paintOf(sheet, spare ?? colour) ?? PLAIN_PAINT;
}

/** By WCAG's luminance. At the turning point, both have a contrast of 4.58. */
function inkOn(hex: string): string {
  const linear = (start: number) => {
    const part = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.179 ? "#000" : "#fff";
}
