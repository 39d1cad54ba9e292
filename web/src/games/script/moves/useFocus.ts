import { type RefObject, useEffect, useRef } from "react";
import type { Input } from "./useInput";

/**
 * Keeps the keyboard's place. The control that had the focus is often gone after a pick, and the
 * next step's options may be anywhere on the table.
 */
export function useFocus(table: RefObject<HTMLElement | null>, { offers, draft, doubt }: Input) {
  const usesKeys = useRef(false);
  const stage = doubt ? "doubt" : draft && `${draft.action.id} ${draft.done.length}`;
  const lastStage = useRef(stage);

  useEffect(() => {
    // A click without a pointer comes from a key or from a screen reader.
    const note = ({ detail, target }: MouseEvent) => {
      usesKeys.current = detail === 0 && !!table.current?.contains(target as Node);
    };
    addEventListener("click", note, true);
    return () => removeEventListener("click", note, true);
  }, [table]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new offers are what removes controls
  useEffect(() => {
    const hasAdvanced = stage !== undefined && stage !== lastStage.current;
    lastStage.current = stage;
    const find = (selector: string) => table.current?.querySelector<HTMLElement>(selector);
    const tray = find("[data-tray]");
    const active = document.activeElement;
    const isLost = active === document.body || active === tray;
    const isCollecting = stage !== "doubt" && !!draft?.picks.length;
    if (!usesKeys.current || !(isLost || (hasAdvanced && !isCollecting))) return;
    const next = stage === "doubt" ? undefined : find("[data-offered]");
    (next ?? find("[data-tray] button:enabled") ?? tray)?.focus();
  }, [table, stage, offers]);
}
