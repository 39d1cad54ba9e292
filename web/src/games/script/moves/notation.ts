import type { ActionSheet } from "@/gen/games/script";
import type { Design } from "../design";

/** A move such as `swap:pearl+kelp:seat2`, taken apart. */
export interface Move {
  text: string;
  action: ActionSheet;
  /** Each step's tokens. */
  steps: string[][];
}

/** An action that the sheet doesn't describe is read as one without steps, so it can still be made. */
export function readMove({ actions }: Design, text: string): Move {
  const [id = "", ...parts] = text.split(":");
  const action = actions.get(id);
  if (action?.steps.length !== parts.length) {
    return { text, action: { id: text, label: text, steps: [] }, steps: [] };
  }
  return { text, action, steps: parts.map((part) => part.split("+").filter(Boolean)) };
}

export interface CardToken {
  /** Its id, if the move names it. */
  id?: string;
  /** Its place from the bottom, from 0. Without an id or a place, it is any unseen card. */
  place?: number;
  /** Absent for a card of which the game has one copy. */
  zone: string | undefined;
}

/** `usualZone` is the zone that the step always takes from, if there is one. */
export function readCard(token: string, usualZone: string | null | undefined): CardToken {
  const [card = "", zone = usualZone ?? undefined] = token.split("@");
  if (card === "?") return { zone };
  return card.startsWith("#") ? { place: Number(card.slice(1)) - 1, zone } : { id: card, zone };
}

export const readSeat = (token: string) => Number(token.replace("seat", "")) - 1;
