import { useCallback } from "react";
import { useText } from "@/i18n/useText";
import { useFriendLists } from "../friends/useFriendLists";
import { messages } from "./messages";
import { type Named, type ShownName, shownName } from "./names";

/** A name and whether to mark it, for a place that sets the two apart. */
export function useShownName(): (player: Named) => ShownName {
  const blocked = useFriendLists()?.blocked;
  return useCallback((player) => shownName(player, blocked ?? []), [blocked]);
}

/** What `PlayerName` shows, as plain text for a sentence or a label: "Ada (guest)". */
export function usePlayerName(): (player: Named) => string {
  const t = useText(messages);
  const show = useShownName();
  return useCallback(
    (player) => {
      const { name, isGuest } = show(player);
      return isGuest ? `${name} ${t("guest")}` : name;
    },
    [show, t],
  );
}
