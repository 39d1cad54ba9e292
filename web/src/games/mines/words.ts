import { hasKey, type KeyOf, type Translate } from "@/i18n/messages";
import { messages } from "./messages";
import type { Cell } from "./shapes";

type Words = Translate<KeyOf<typeof messages>>;

/** The words for a cell, by its letters in the picture and the marks, and its chance in percent. */
export type Describe = (glyph: string, mark: string, chance: string) => string;

const GLYPHS: Record<string, KeyOf<typeof messages>> = {
  ".": "cell.covered",
  _: "cell.covered",
  "0": "cell.empty",
  F: "cell.flag",
  "*": "cell.mine",
  X: "cell.exploded",
  W: "cell.wrongFlag",
};
const MARKS: Record<string, KeyOf<typeof messages>> = {
  "?": "mark.next",
  "#": "mark.proof",
  s: "mark.safe",
  m: "mark.mine",
  "@": "mark.last",
};

/** A board has thousands of cells but few kinds of them, so each kind is worded once. */
export function describer(t: Words): Describe {
  const known = new Map<string, string>();
  return (glyph, mark, chance) => {
    const kind = glyph + mark + chance;
    let words = known.get(kind);
    if (words === undefined) {
      const [face, note] = [GLYPHS[glyph], MARKS[mark]];
      const parts = [
        face ? t(face) : glyph,
        note && t(note),
        chance && t("mark.chance", { chance }),
      ];
      words = parts.filter(Boolean).join(", ");
      known.set(kind, words);
    }
    return words;
  };
}

/** People count from 1. */
export function place([row, column]: Cell) {
  return { row: row + 1, column: column + 1 };
}

export function sizeName(name: string, t: Words): string {
  const key = `variant.size.${name}`;
  return hasKey(messages, key) ? t(key) : name;
}
