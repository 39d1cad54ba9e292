import { createContext, use } from "react";
import type { Game, Draft as Listing } from "@/gen/parlour/studio/v1/studio_pb";
import type { Draft, DraftState } from "./draft/draft";
import type { Trial } from "./try/trial";
import type { Diagnosed } from "./useDiagnosis";

/** What every part of a game's page needs. */
export interface Workspace extends DraftState, Diagnosed {
  game: Game;
  draft: Draft;
  listing: Listing;
  trial: Trial;
  /** Whether the draft differs from the newest version. */
  hasChanges: boolean;
  /** Gives the number of a version that equals the draft, and saves one if there is none. */
  ensureVersion(note: string): Promise<number>;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("this must be drawn within a studio game's page");
  return workspace;
}
