import type { BoardProps } from "../contract";
import { Field } from "./field/Field";
import { formatMove } from "./moves";
import { draw, drawMarks } from "./picture";
import type { Event, Sheet, View } from "./shapes";

/** For replays, and for a table that a program has opened. People play on the game's own page. */
export function Board({
  view,
  event,
  legalMoves,
  onMove,
  viewSeat,
}: BoardProps<View, Event, Sheet>) {
  const picture = draw(view);
  return (
    <Field
      picture={picture}
      marks={event && drawMarks(picture, [["@", [event.cell]]])}
      spotlight={event?.cell}
      flagSwitch={viewSeat !== undefined}
      onMove={legalMoves.length > 0 ? (move) => onMove(formatMove(move)) : undefined}
    />
  );
}
