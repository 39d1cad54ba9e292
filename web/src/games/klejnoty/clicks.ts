// Turns clicks into moves. It knows the notation but no rule: the server's list decides everything.

import { countOf, GEMS, type Gem } from "./gems";

/** What the player has singled out on the way to a move. */
export type Selection =
  | { kind: "tokens"; gems: readonly Gem[] }
  | { kind: "card"; card: number }
  | { kind: "deck"; level: number };

export type Action = "take" | "buy" | "reserve" | "pass";

export type Click =
  | { on: "bank"; gem: Gem }
  | { on: "picked"; gem: Gem }
  | { on: "card"; card: number }
  | { on: "deck"; level: number }
  | { on: "own"; gem: Gem }
  | { on: "patron"; patron: number }
  | { on: "action"; action: Action }
  | { on: "cancel" };

export interface Step {
  selection: Selection;
  /** The move that the click completed. */
  move?: string;
}

export const NOTHING: Selection = { kind: "tokens", gems: [] };

export function pickedGems(selection: Selection): readonly Gem[] {
  return selection.kind === "tokens" ? selection.gems : [];
}

export function isEmpty(selection: Selection): boolean {
  return selection.kind === "tokens" && selection.gems.length === 0;
}

/** What a click leads to, or `undefined` where it would do nothing. */
export function step(from: Selection, click: Click, legal: readonly string[]): Step | undefined {
  const make = (move: string | undefined) =>
    move !== undefined && legal.includes(move) ? { selection: NOTHING, move } : undefined;
  switch (click.on) {
    case "bank":
      return pick(from, click.gem, legal) ?? keep(from, (gem) => gem !== click.gem);
    case "picked":
      return keep(from, (_, index) => index !== pickedGems(from).indexOf(click.gem));
    case "card": {
      const again = from.kind === "card" && from.card === click.card;
      return { selection: again ? NOTHING : { kind: "card", card: click.card } };
    }
    case "deck": {
      if (from.kind === "deck" && from.level === click.level) return { selection: NOTHING };
      return make(`deck:${click.level}`) && { selection: { kind: "deck", level: click.level } };
    }
    case "own":
      return make(`return:${click.gem}`);
    case "patron":
      return make(`patron:${click.patron}`);
    case "action":
      return make(spell(from, click.action));
    case "cancel":
      return isEmpty(from) ? undefined : { selection: NOTHING };
  }
}

/** The clicks that make a move, from an empty selection. */
export function clicksFor(move: string): Click[] {
  const [verb, what = ""] = move.split(":");
  const gems = [...what].flatMap((letter) => GEMS.filter((gem) => gem === letter));
  switch (verb) {
    case "take":
      return [...gems.map((gem) => ({ on: "bank", gem }) as const), { on: "action", action: verb }];
    case "buy":
    case "reserve":
      return [
        { on: "card", card: Number(what) },
        { on: "action", action: verb },
      ];
    case "deck":
      return [
        { on: "deck", level: Number(what) },
        { on: "action", action: "reserve" },
      ];
    case "return":
      return gems.map((gem) => ({ on: "own", gem }));
    case "patron":
      return [{ on: "patron", patron: Number(what) }];
    default:
      return verb === "pass" ? [{ on: "action", action: verb }] : [];
  }
}

export function isPartOf(move: string | undefined, click: Click): boolean {
  const isSame = (other: Click) => JSON.stringify(other) === JSON.stringify(click);
  return move !== undefined && clicksFor(move).some(isSame);
}

/** Adds a token if some legal move takes it along with those picked so far. */
function pick(from: Selection, gem: Gem, legal: readonly string[]): Step | undefined {
  const gems = [...pickedGems(from), gem].sort((a, b) => GEMS.indexOf(a) - GEMS.indexOf(b));
  const covers = (move: string) => {
    const [verb, letters = ""] = move.split(":");
    return verb === "take" && gems.every((g) => countOf(g, gems) <= countOf(g, [...letters]));
  };
  return legal.some(covers) ? { selection: { kind: "tokens", gems } } : undefined;
}

function keep(from: Selection, stays: (gem: Gem, index: number) => boolean): Step | undefined {
  const gems = pickedGems(from).filter(stays);
  const changed = gems.length < pickedGems(from).length;
  return changed ? { selection: { kind: "tokens", gems } } : undefined;
}

function spell(selection: Selection, action: Action): string | undefined {
  if (action === "pass") return "pass";
  switch (selection.kind) {
    case "tokens":
      return action === "take" ? `take:${selection.gems.join("")}` : undefined;
    case "card":
      return `${action}:${selection.card}`;
    case "deck":
      return action === "reserve" ? `deck:${selection.level}` : undefined;
  }
}
