/** Builds a move pick by pick. It knows no rules: it only narrows the list of legal moves. */

import type { ActionSheet, StepSheet } from "@/gen/games/script";
import type { Move } from "./notation";

/** Something that can be picked next. */
export interface Option {
  action: ActionSheet;
  step: StepSheet;
  token: string;
}

export interface Pick extends Option {
  /** What was touched for it, which tells copies of a card apart. */
  spot?: string | undefined;
}

/** A move that has been begun. */
export interface Draft {
  action: ActionSheet;
  /** The picks of each finished step. */
  done: Pick[][];
  /** The picks so far of a step that takes many. */
  picks: Pick[];
}

/** A draft that needs more, or the text of a whole move. */
export type Outcome = Draft | string;

export const blank = (action: ActionSheet): Draft => ({ action, done: [], picks: [] });

export const stepOf = ({ action, done }: Draft) => action.steps[done.length];

/** The tokens that are left once each pick has taken one, unless a pick finds none. */
function without(tokens: readonly string[] = [], picks: readonly Pick[]): string[] | undefined {
  const rest = [...tokens];
  for (const { token } of picks) {
    const at = rest.indexOf(token);
    if (at < 0) return undefined;
    rest.splice(at, 1);
  }
  return rest;
}

/** The moves that a draft can still become, each with what its current step lacks. */
function fitting(moves: readonly Move[], { action, done, picks }: Draft) {
  return moves.flatMap((move) => {
    const agrees = (step: Pick[], nth: number) => without(move.steps[nth], step)?.length === 0;
    const isOpen = move.action.id === action.id && done.every(agrees);
    const lacking = isOpen && without(move.steps[done.length], picks);
    return lacking ? [{ move, lacking }] : [];
  });
}

/** What a draft can pick next or, without one, what begins a move. */
export function optionsOf(moves: readonly Move[], draft: Draft | undefined): Option[] {
  const open = draft
    ? fitting(moves, draft)
    : moves.map((move) => ({ move, lacking: move.steps[0] ?? [] }));
  const options = new Map<string, Option>();
  for (const { move, lacking } of open) {
    const { action } = move;
    const step = action.steps[draft?.done.length ?? 0];
    if (!step) continue;
    for (const token of lacking) options.set(`${action.id}:${token}`, { action, step, token });
  }
  return [...options.values()];
}

/** Whether the current step may end with the picks that it has. */
export function mayConfirm(moves: readonly Move[], draft: Draft): boolean {
  return fitting(moves, draft).some(({ lacking }) => lacking.length === 0);
}

export function take(moves: readonly Move[], draft: Draft | undefined, pick: Pick): Outcome {
  const before = draft ?? blank(pick.action);
  const after = { ...before, picks: [...before.picks, pick] };
  return pick.step.many ? after : confirm(moves, after);
}

/** Ends the current step, and takes each next one that leaves no choice. */
export function confirm(moves: readonly Move[], { action, done, picks }: Draft): Outcome {
  const next: Draft = { action, done: [...done, picks], picks: [] };
  const step = stepOf(next);
  if (!step) return fitting(moves, next)[0]?.move.text ?? blank(action);
  const [first, second] = optionsOf(moves, next);
  if (!first) return step.many ? confirm(moves, next) : next;
  return second || step.many ? next : take(moves, next, first);
}

/** Takes a pick back, with all later steps. Nothing is left if it was the only one. */
export function takeBack(draft: Draft, pick: Pick): Draft | undefined {
  const steps = [...draft.done, draft.picks];
  const at = steps.findIndex((step) => step.includes(pick));
  const picks = steps[at]?.filter((other) => other !== pick) ?? [];
  if (at <= 0 && picks.length === 0) return undefined;
  return { action: draft.action, done: steps.slice(0, at), picks };
}

export const picksOf = (draft: Draft | undefined) =>
  [draft?.done ?? [], draft?.picks ?? []].flat(2);
