import type { Card, Patron, Sheet } from "@/gen/games/klejnoty";
import { ShapeError } from "@/lib/shapeError";

function lookUp<Face>(faces: readonly Face[], number: number): Face {
  const face = faces[number];
  if (!face) throw new ShapeError(`the rules sheet has no entry ${number}`);
  return face;
}

export function cardOf(sheet: Sheet, number: number): Card {
  return lookUp(sheet.cards, number);
}

export function patronOf(sheet: Sheet, number: number): Patron {
  return lookUp(sheet.patrons, number);
}
