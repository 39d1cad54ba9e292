import fc from "fast-check";
import { expect, it } from "vitest";
import { paintOf, paintOfFace } from "./colours";
import { sheet } from "./testGame";

it("takes the designer's colours first, then common words", () => {
  expect(paintOf(sheet, "Gem")).toEqual({ background: "#00aaff", color: "#000" });
  expect(paintOf(sheet, "Grün")).toEqual({ background: "#2f7d43", color: "#fff" });
});

it("gives each other word of the cards a colour of its own", () => {
  const paints = sheet.cards.map(({ colour }) => paintOf(sheet, colour)?.background);
  expect(new Set(paints.filter(Boolean)).size).toBe(sheet.cards.length);
});

it("lets no text through", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.constantFrom("trap", "constructor", "#12;}")), (word) => {
      expect(paintOf(sheet, word)?.background ?? "#000000").toMatch(/^#[\da-f]{6}$/i);
    }),
  );
});

it("colours each kind of card only if the sheet colours none", () => {
  const bare = sheet.cards.map((face) => ({ ...face, colour: null }));
  const paints = (cards: typeof sheet.cards) =>
    new Set(cards.map((face) => paintOfFace({ ...sheet, cards }, face).background));
  expect(paints(bare).size).toBe(bare.length);
  expect(paints([...sheet.cards.slice(0, 1), ...bare.slice(1)]).size).toBe(2);
});
