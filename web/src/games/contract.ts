import type { ComponentType } from "react";
import type { GenericSchema } from "valibot";
import type { Messages, Translate } from "@/i18n/messages";

/** The default export of `games/<id>/card.ts`. Home loads every card, so keep it light. */
export interface GameCard {
  messages: Messages<"name" | "tagline">;
  /** A decorative `<svg viewBox="0 0 160 100">`, shown on felt. */
  Thumbnail: ComponentType;
  /** A page at `/<id>` on which the game is played, in place of a table. */
  page?(): Promise<{ default: ComponentType }>;
}

/** What a board gets at a table, from a spectator's chair, in a replay and in a tutorial. */
export interface BoardProps<View, Event, Sheet> {
  view: View;
  /** The view one move earlier. Absent after a jump, and when it holds another seat's secrets. */
  previous: View | undefined;
  /** What the last move did. Absent at position 0, after a takeback, and when it is secret. */
  event: Event | undefined;
  /** Who made the last move. Absent at position 0, and after a takeback. */
  movedSeat: number | undefined;
  /** Rises with each move and takeback. The board stays mounted, so key animations by this. */
  position: number;
  /** Whether to play `event` out. False after a jump and when the viewer wants less motion. */
  animate: boolean;
  /** The only moves to offer. Empty when the viewer can't move, or a move is on its way. */
  legalMoves: readonly string[];
  onMove(move: string): void;
  /** A move to point out: a hint, or a review's better move. Give its parts `data-suggested`. */
  suggested: string | undefined;
  /** The seat whose secrets `view` shows. Absent for a spectator. */
  viewSeat: number | undefined;
  /** Whether moves can be made here at all, which they can't in a replay. */
  interactive: boolean;
  /** The first of `toAct`. Absent once the match has ended. */
  toMove: number | undefined;
  /** Every seat that has a move to make. There are several in a simultaneous step. */
  toAct: readonly number[];
  /** One for each seat, bots included. */
  names: readonly string[];
  sheet: Sheet;
}

export interface ScoreProps<View, Sheet> {
  /** The final position. */
  view: View;
  names: readonly string[];
  sheet: Sheet;
}

export interface PlayedMove<Event, Sheet> {
  /** In the game's notation. */
  move: string;
  event: Event;
  /** The mover's name. */
  name: string;
  sheet: Sheet;
}

/** A move as the viewer knows it, at a table whose players the event may name. */
export interface ToldMove<Event, Sheet> extends PlayedMove<Event, Sheet> {
  /** Whether `move` is only the public form of a private move. */
  hidden: boolean;
  names: readonly string[];
}

/** A move that has not been made, so that there is no event. */
export interface PossibleMove<View, Sheet> {
  move: string;
  seat: number;
  /** What that seat sees before the move. */
  view: View;
  names: readonly string[];
  sheet: Sheet;
}

/** The default export of `games/<id>/game.ts`, which is loaded when it is first needed. */
export interface GameModule<
  View = unknown,
  Event = unknown,
  Sheet = unknown,
  Key extends string = string,
> {
  /** The shapes of the server's JSON. Nothing reaches the game unchecked. */
  shapes: {
    view: GenericSchema<unknown, View>;
    event: GenericSchema<unknown, Event>;
    sheet: GenericSchema<unknown, Sheet>;
  };
  /**
   * `variant.<key>` labels a variant key (`variant.card#.points` a family), and
   * `variant.<key>.<option>` a choice. Without them, the server's English is shown.
   */
  messages: Messages<Key>;
  /** `compact` sits beside the list of players; `wide` gets the full width. Both lie on felt. */
  layout: "compact" | "wide";
  Board: ComponentType<BoardProps<View, Event, Sheet>>;
  /** The rules as `<h2>`, `<p>` and lists, which the page styles, for the variant in `sheet`. */
  Rules: ComponentType<{ sheet: Sheet }>;
  /** The game's name, for a table whose game is no longer listed. */
  nameIn?(sheet: Sheet): string;
  /** Explains the score of a match that was played out. It lies on paper, under the result. */
  Score?: ComponentType<ScoreProps<View, Sheet>>;
  /**
   * One sentence, with the mover's name, for the log and for screen readers. It is not asked for a
   * move or an event that is kept from the viewer.
   */
  describeMove(played: ToldMove<Event, Sheet>, t: Translate<Key>): string;
  /** Asks `describeMove` for a private move too, whose event then says what the viewer may know. */
  describesHiddenMoves?: boolean;
  /** What came of a move, for the log's small print. */
  describeEffects?(played: ToldMove<Event, Sheet>, t: Translate<Key>): string;
  /** A few words for a hint or a review, such as "Column 4". Without it, the notation is shown. */
  nameMove?(possible: PossibleMove<View, Sheet>, t: Translate<Key>): string;
  /** How many milliseconds an event takes to show. The next position waits that long. */
  duration(event: Event): number;
}

/** Checks that a game's parts fit each other, then hides its types from the rest of the app. */
export function defineGame<View, Event, Sheet, Key extends string>(
  game: GameModule<View, Event, Sheet, Key>,
): GameModule {
  // Sound because each value given to the game has come through the game's own `shapes`.
  return game as unknown as GameModule;
}
