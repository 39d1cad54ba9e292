import { createContext, use } from "react";
import type { CardView, Reading, View } from "@/gen/games/script";
import type { Design } from "./design";
import type { Input } from "./moves/useInput";
import type { Text, Words } from "./words";

/** What every part of the table needs. */
export interface Scene {
  design: Design;
  view: View;
  /** The ids of the counters that the viewer doesn't see. */
  hidden: ReadonlySet<string>;
  /** The counters that the last move changed, each as it was and as it is. */
  changes: ReadonlyMap<string, [Reading, Reading]>;
  /** The key of this position's animations. Absent when there are to be none. */
  beat: number | undefined;
  /** Whether the last move rolled dice. */
  hasRolled: boolean;
  viewSeat: number | undefined;
  toAct: readonly number[];
  input: Input;
  words: Words;
  t: Text;
  enlarge(cards: CardView[]): void;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error("this must be drawn within a script game's board");
  return scene;
}
