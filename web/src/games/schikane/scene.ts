import type { Event, Sheet, View } from "@/gen/games/schikane";
import type { BoardProps } from "../contract";
import type { Picking } from "./usePicking";

/** A pile that is spread out for a look. */
export interface Fanned {
  title: string;
  /** Bottom first. */
  cards: readonly string[];
  /** Whether jokers stand for the rank of their place. */
  isBuild?: boolean;
}

/** What the board shares with its parts. */
export interface Scene extends BoardProps<View, Event, Sheet> {
  picking: Picking;
  fanOut(pile: Fanned): void;
  /** The last mover's colour, if their card went to `pile`. */
  glowOn(pile: string): string | undefined;
}
