import { useMemo, useState } from "react";
import type { ActionSheet, View } from "@/gen/games/script";
import type { Design } from "../design";
import {
  blank,
  confirm,
  type Draft,
  mayConfirm,
  type Option,
  type Outcome,
  type Pick,
  picksOf,
  take,
  takeBack,
} from "./draft";
import { readMove } from "./notation";
import { meaningsOf, offersOf } from "./offers";
import { Locator } from "./spots";

interface Options {
  design: Design;
  view: View;
  seat: number;
  legalMoves: readonly string[];
  suggested: string | undefined;
  onMove(move: string): void;
}

interface Progress {
  draft?: Draft | undefined;
  /** What the last touch may mean, if the player has yet to say. */
  doubt?: Pick[];
}

export type Input = ReturnType<typeof useInput>;

/** The move that the viewer is putting together, and what a touch does to it. */
export function useInput({ design, view, seat, legalMoves, suggested, onMove }: Options) {
  // Others' moves in a simultaneous step bring the same list again, and must not disturb the draft.
  const list = useMemo(() => legalMoves.join("\n"), [legalMoves]);
  const moves = useMemo(
    () => (list ? list.split("\n").map((text) => readMove(design, text)) : []),
    [design, list],
  );
  const [state, setState] = useState<Progress & { moves: unknown }>({ moves });
  const { draft, doubt }: Progress = state.moves === moves ? state : {};

  const locator = useMemo(() => new Locator(design, view, seat), [design, view, seat]);
  const offers = useMemo(() => offersOf(moves, draft, locator), [moves, draft, locator]);
  const picks = picksOf(draft);
  const pending = view.chosen === null ? [] : spotsOfMove(view.chosen, design, locator);
  const picked = new Set([...[...picks, ...(doubt ?? [])].map(({ spot }) => spot), ...pending]);
  const advice = suggested === undefined ? undefined : readMove(design, suggested);
  const advised = new Set(suggested === undefined ? [] : spotsOfMove(suggested, design, locator));

  function goOn(outcome: Outcome | undefined) {
    setState({ moves, draft: typeof outcome === "string" ? undefined : outcome });
    if (typeof outcome === "string") onMove(outcome);
  }

  /** Touching another piece in place of the first one starts again, but never makes a move. */
  function switchTo(spots: readonly string[]): Draft | undefined {
    if (!draft || draft.done.length === 0) return undefined;
    const [start] = meaningsOf(offersOf(moves, blank(draft.action), locator), spots);
    const outcome = start && take(moves, undefined, start);
    return typeof outcome === "string" ? undefined : outcome;
  }

  /** Says whether the touch meant anything. */
  function touch(spots: readonly string[]): boolean {
    const isTouched = ({ spot }: Pick) => spot !== undefined && spots.includes(spot);
    const meanings = meaningsOf(offers, spots);
    const [meaning] = meanings;
    const earlier = picks.findLast(isTouched);
    if (doubt?.some(isTouched)) goOn(draft);
    else if (meanings.length > 1) setState({ moves, draft, doubt: meanings });
    else if (meaning) goOn(take(moves, draft, meaning));
    else if (draft && earlier) goOn(takeBack(draft, earlier));
    else {
      const other = switchTo(spots);
      if (!other) return false;
      goOn(other);
    }
    return true;
  }

  return {
    seat,
    moves,
    draft,
    doubt,
    offers,
    touch,
    isOffered: (spots: readonly string[]) => spots.some((spot) => offers.bySpot.has(spot)),
    isSuggested: (spots: readonly string[]) => spots.some((spot) => advised.has(spot)),
    /** Whether the suggested move is of this action and, if a step is given, has this token in it. */
    suggests: ({ action, step, token = "" }: Partial<Option> & { action: ActionSheet }) =>
      advice?.action.id === action.id &&
      (!step || !!advice.steps[action.steps.indexOf(step)]?.includes(token)),
    countPicked: (spots: readonly string[]) => spots.filter((spot) => picked.has(spot)).length,
    mayConfirm: !!draft && mayConfirm(moves, draft),
    send: (move: string) => goOn(move),
    begin: (action: ActionSheet) => goOn(blank(action)),
    pick: (pick: Pick) => goOn(take(moves, draft, pick)),
    takeBack: (pick: Pick) => goOn(draft && takeBack(draft, pick)),
    confirm: () => goOn(draft && confirm(moves, draft)),
    cancel: () => goOn(undefined),
  };
}

/** One spot for each token of a move. */
function spotsOfMove(text: string, design: Design, locator: Locator): string[] {
  const { action, steps } = readMove(design, text);
  const found: string[] = [];
  for (const [nth, { picks }] of action.steps.entries()) {
    for (const token of steps[nth] ?? []) {
      const spot = locator.find(picks, token).spots.findLast((it) => !found.includes(it));
      if (spot) found.push(spot);
    }
  }
  return found;
}
