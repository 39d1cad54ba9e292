import type { LastMove } from "@/gen/parlour/rooms/v1/matches_pb";
import { readJson } from "@/lib/shape";
import type { GameModule } from "./contract";

/** A room or a replay's frame. */
interface Source {
  position: number;
  toMove?: number | undefined;
  viewJson: string;
  lastMove?: LastMove | undefined;
}

/** A position whose JSON has passed the game's shape checks. */
export interface Position {
  number: number;
  toMove: number | undefined;
  view: unknown;
  lastMove: LastMove | undefined;
  event: unknown;
}

export function readPosition({ shapes }: GameModule, source: Source): Position {
  const { position, toMove, viewJson, lastMove } = source;
  return {
    number: position,
    toMove,
    view: readJson(shapes.view, viewJson),
    lastMove,
    event: lastMove && readJson(shapes.event, lastMove.eventJson),
  };
}
