import { reasonOf } from "@/api/errors";
import type { Draft } from "./draft";

const guarded = new Map<string, { draft: Draft; release(): void }>();

/** The draft of a game whose page was left before it was saved. Two would overwrite one backup. */
export const unsavedDraft = (game: string) => guarded.get(game)?.draft;

/**
 * Saves when the window is left, and warns if that is too late. It gives the function to call when
 * the game's page closes, after which it goes on until nothing is left to save.
 */
export function guard(game: string, draft: Draft, target: EventTarget = window): () => void {
  guarded.get(game)?.release();
  const listening = new AbortController();
  const { signal } = listening;
  const warn = (event: Event) => {
    void draft.save();
    if (!draft.state.get().isSaved) event.preventDefault();
  };
  target.addEventListener("focus", () => draft.refresh(), { signal });
  target.addEventListener("pagehide", () => draft.save(), { signal });
  target.addEventListener("beforeunload", warn, { signal });

  return () => {
    const unsubscribe = draft.state.subscribe(releaseIfDone);
    guarded.set(game, { draft, release });
    releaseIfDone();

    function release() {
      listening.abort();
      unsubscribe();
      guarded.delete(game);
    }

    function releaseIfDone() {
      const { isSaved, error } = draft.state.get();
      if (isSaved || reasonOf(error) === "GAME_NOT_FOUND") release();
    }
  };
}
