import { useReducedMotion } from "@/lib/useMediaQuery";
import type { Position } from "./position";
import type { LoadedGame } from "./useGame";

interface Props {
  game: LoadedGame;
  position: Position;
  /** The view that a single move has turned into this one. With it, that move is animated. */
  previous: unknown;
  names: readonly string[];
  viewSeat?: number | undefined;
  legalMoves?: readonly string[];
  onMove?(move: string): void;
  /** A move of `viewSeat` to point out on the board. */
  suggested?: string | undefined;
}

const NO_MOVES: readonly string[] = [];
const ignore = () => {};

/** A game's board at one position. Without moves, it is a spectator's. */
export function GameBoard({ game, position, names, ...props }: Props) {
  const still = useReducedMotion();
  // No move leads from the view before a takeback to the one after it.
  const previous = position.takeback ? undefined : props.previous;
  return (
    <game.module.Board
      view={position.view}
      previous={previous}
      event={position.event}
      movedSeat={position.lastMove?.seat}
      position={position.number}
      animate={previous !== undefined && !still}
      legalMoves={props.legalMoves ?? NO_MOVES}
      onMove={props.onMove ?? ignore}
      suggested={props.suggested}
      viewSeat={props.viewSeat}
      interactive={props.onMove !== undefined}
      toMove={position.toAct[0]}
      toAct={position.toAct}
      names={names}
      sheet={game.sheet}
    />
  );
}
