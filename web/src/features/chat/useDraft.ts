import { useBackend } from "@/api/useBackend";
import { useStore } from "@/lib/useStore";
import { useTabText } from "@/lib/useTabText";

/** What the player has typed into a box and the server has yet to accept. */
export function useDraft(box: string) {
  const playerId = useStore(useBackend().identity.player)?.id ?? "";
  const key = `draft.${playerId}.${box}`;
  const [text, setText] = useTabText(key);
  /** Empties the box of a text that has arrived. What was typed in the meantime stays. */
  const dropSent = (sent: string) =>
    setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now));
  return { key, text, setText, dropSent };
}

export type Draft = ReturnType<typeof useDraft>;
