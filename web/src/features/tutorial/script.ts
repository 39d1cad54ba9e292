import type { Messages } from "@/i18n/messages";

/** The seat that the learner plays. */
export const LEARNER = 0;

/** What happens on the board during a step. Moves are in the game's notation. */
type Action =
  /** The learner makes this move, which ends the step. */
  | { play: string; watch?: never }
  /** These moves, anyone's, play out by themselves. */
  | { watch?: readonly string[]; play?: never };

/** One pop-up. Unless it has a move to `play`, the learner reads it and goes on. */
export type Step<Key extends string = string> = Action & {
  text: Key;
  /** The board's parts to light up, by `data-spot`. For a move, in the order of the clicks. */
  spots: readonly [string, ...string[]];
  /** Moves that are made unseen before the step. */
  skip?: readonly string[];
};

/** The default export of `games/<id>/tutorial.ts`, which is loaded when its tutorial begins. */
export interface Script<Key extends string = string> {
  seats: number;
  variant: string;
  seed: bigint;
  messages: Messages<Key>;
  steps: readonly [Step<Key>, ...Step<Key>[]];
}

/** Every move of the scripted match, in order. */
export function movesOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ skip = [], play, watch = [] }) => [...skip, ...(play ? [play] : watch)]);
}
