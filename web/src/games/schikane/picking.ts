/**
 * Turns clicks into moves. A move is `FROM-TO` or `pass`, so every part of the table is known by
 * its word in the notation, and all that may be done follows from the legal moves.
 */

export const STOCK = "s";
export const JOKERS = "j";
export const PASS = "pass";
export const discardPile = (index: number) => `d${index + 1}`;
export const buildPile = (index: number) => `b${index + 1}`;

/** Something to click: a pile, a hand card by its name, or the pass button. */
export interface Target {
  place: string;
  /** Tells twins in a hand apart. */
  copy?: number;
}

/** What a click comes to: a card picked up, a move, or neither. */
export interface Step {
  held?: Target;
  move?: string;
}

/** What a click on a target would do now. */
export type Role = "held" | "takes" | "offers" | "idle";

type Legal = readonly string[];

/** The legal move that lays the held card on `place`. */
export function moveTo(legal: Legal, held: Target, place: string): string | undefined {
  return legal.find((move) => move === `${held.place}-${place}`);
}

/** Whether a move takes from `target` or lays on it. Of twins in a hand, the first stands for both. */
export function isPartOf(move: string | undefined, target: Target): boolean {
  return !target.copy && !!move?.split("-").includes(target.place);
}

export function canLift(legal: Legal, place: string): boolean {
  return legal.some((move) => move.startsWith(`${place}-`));
}

/** Whether the card at `place` can do more than be discarded. */
export function canPlay(legal: Legal, place: string): boolean {
  return legal.some((move) => move.startsWith(`${place}-`) && !move.startsWith(`${place}-d`));
}

export function roleOf(legal: Legal, held: Target | undefined, target: Target): Role {
  if (held?.place === target.place && held.copy === target.copy) return "held";
  if (held && moveTo(legal, held, target.place)) return "takes";
  return canLift(legal, target.place) ? "offers" : "idle";
}

export function applyClick(legal: Legal, held: Target | undefined, target: Target): Step {
  if (legal.includes(target.place)) return { move: target.place };
  const move = held && moveTo(legal, held, target.place);
  if (move) return { move };
  return roleOf(legal, held, target) === "offers" ? { held: target } : {};
}
