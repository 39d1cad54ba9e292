import * as v from "valibot";
import type { LastMove } from "@/gen/parlour/rooms/v1/matches_pb";
import { readJson } from "@/lib/shape";
import type { GameModule } from "./contract";

/** A room, a replay's frame or a position of a tutorial, which names only one seat to move. */
interface Source {
  position: number;
  toMove?: number | undefined;
  toAct?: readonly number[];
  roles?: readonly string[];
  teams?: readonly number[];
  viewJson: string;
  lastMove?: LastMove | undefined;
}

export interface Takeback {
  /** Who asked for it. */
  seat: number;
  /** The position whose state came back. */
  toPosition: number;
}

/** A position whose JSON has passed the game's shape checks. */
export interface Position {
  number: number;
  toAct: readonly number[];
  roles: readonly string[];
  teams: readonly number[];
  view: unknown;
  /** Undefined at position 0, and after a takeback. */
  lastMove: LastMove | undefined;
  /** Undefined without a last move, and when it is kept from this viewer. */
  event: unknown;
  /** What led here in place of a move. */
  takeback?: Takeback | undefined;
}

export function readPosition({ shapes }: GameModule, source: Source): Position {
  const { position, toMove, toAct, roles = [], teams = [], viewJson } = source;
  const { seat = 0, backTo } = source.lastMove ?? {};
  const takeback = backTo === undefined ? undefined : { seat, toPosition: backTo };
  const lastMove = takeback ? undefined : source.lastMove;
  return {
    number: position,
    toAct: toAct ?? (toMove === undefined ? [] : [toMove]),
    roles,
    teams,
    view: readJson(shapes.view, viewJson),
    lastMove,
    event: lastMove && readEvent(shapes.event, lastMove),
    takeback,
  };
}

/** The server sends `null` for a private event, which a game's own shape need not allow for. */
export function readEvent(shape: GameModule["shapes"]["event"], { eventJson, hidden }: LastMove) {
  const isWithheld = eventJson === "null" && (hidden || !v.is(shape, null));
  return isWithheld ? undefined : readJson(shape, eventJson);
}

/** How many milliseconds the move that led to a position takes to show. */
export function durationOf(module: GameModule, { event }: Position): number {
  return event === undefined ? 0 : module.duration(event);
}

/** Whether one of the takebacks among `positions` has undone the move that led to `number`. */
export function isTakenBack(number: number, positions: readonly Position[]): boolean {
  return positions.some(
    (later) => later.takeback && later.takeback.toPosition < number && number < later.number,
  );
}
