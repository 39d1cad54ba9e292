import { movesOf, type Script, type Step } from "./script";

type Steps = Script["steps"];

/** Where the learner is in a script. */
export interface Progress {
  index: number;
  step: Step;
  /** The number of moves made. */
  position: number;
  /** Whether one move, and no jump, led to the position. */
  moved: boolean;
}

export type Input =
  | { kind: "next" | "back" }
  /** The time has come for the next watched move. */
  | { kind: "tick" }
  | { kind: "move"; move: string };

/** The position at which a step begins. */
function startOf(steps: Steps, index: number): number {
  return movesOf(steps.slice(0, index)).length + (steps[index]?.skip?.length ?? 0);
}

export function begin(steps: Steps): Progress {
  return { index: 0, step: steps[0], position: startOf(steps, 0), moved: false };
}

/** Whether the step has moves that are yet to play out by themselves. */
export function isWatching(steps: Steps, { index, step, position }: Progress): boolean {
  return position < startOf(steps, index) + (step.watch?.length ?? 0);
}

function goTo(steps: Steps, from: Progress, index: number): Progress {
  const step = steps[index];
  if (!step) return from;
  const position = startOf(steps, index);
  const moved = position === from.position ? from.moved : position === from.position + 1;
  return { index, step, position, moved };
}

/** Input that the step doesn't ask for changes nothing. */
export function advance(steps: Steps, now: Progress, input: Input): Progress {
  switch (input.kind) {
    case "next":
      return now.step.play ? now : goTo(steps, now, now.index + 1);
    case "back":
      return goTo(steps, now, now.index - 1);
    case "tick":
      return isWatching(steps, now) ? { ...now, position: now.position + 1, moved: true } : now;
    case "move":
      return input.move === now.step.play ? goTo(steps, now, now.index + 1) : now;
  }
}

/** Refuses a script that would leave the learner stuck, given their legal moves at each position. */
export function checkSteps(steps: Steps, legalMoves: readonly (readonly string[])[]) {
  for (const [index, { play }] of steps.entries()) {
    if (!play) continue;
    const asks = `step ${index + 1} asks for ${play}`;
    if (index + 1 === steps.length) throw new Error(`${asks}, but no step follows it`);
    if (!legalMoves[startOf(steps, index)]?.includes(play)) {
      throw new Error(`${asks}, which the learner can't play`);
    }
  }
}
