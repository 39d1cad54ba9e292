import { createContext, useContext } from "react";
import type { Event, Sheet, View } from "@/gen/games/klejnoty";
import type { Click, Selection } from "./clicks";
import type { Words } from "./words";

/** What every part of the board works with. */
export interface BoardContextValue {
  view: View;
  sheet: Sheet;
  t: Words;
  /** The move that is being played out, if any. */
  playing: Event | undefined;
  selection: Selection;
  /** Whether a click would do anything now. */
  allows(click: Click): boolean;
  /** Whether buying this card is a legal move now. */
  canBuy(card: number): boolean;
  /** Whether a click belongs to the suggested move. */
  suggests(click: Click): boolean;
  onClick(click: Click): void;
}

export const BoardContext = createContext<BoardContextValue | undefined>(undefined);

export function useBoard(): BoardContextValue {
  const board = useContext(BoardContext);
  if (!board) throw new Error("a part of the board is used outside the board");
  return board;
}
