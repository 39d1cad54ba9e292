import { useState } from "react";
import { useLocation } from "react-router";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { tabStorage } from "@/lib/storage";
import { type Draft, readDraft, writeDraft } from "./draft";

const SAVED = "lab.form";

/**
 * The form's content, which outlasts a reload and a visit elsewhere. A link that fills the form in
 * replaces it when it is followed, but not when the player comes back to it in the history.
 */
export function useSavedDraft(start: Draft, games: readonly Game[]) {
  const { key, search } = useLocation();
  const entry = key + search;
  const [draft, setDraft] = useState(() => {
    const saved = new URLSearchParams(tabStorage.read(SAVED));
    const applies = search ? saved.get("entry") === entry : saved.has("entry");
    // A game from the studio is on offer only while the address names it.
    const isOnOffer = games.some(({ id }) => id === saved.get("game"));
    return (applies && isOnOffer && readDraft(saved, games)) || start;
  });

  function change(next: Draft) {
    const saved = writeDraft(next);
    saved.set("entry", entry);
    tabStorage.write(SAVED, `${saved}`);
    setDraft(next);
  }
  return [draft, change] as const;
}
