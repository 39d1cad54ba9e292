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
}

const NO_MOVES: readonly string[] = [];
const ignore = () => {};

/** A game's board at one position. Without moves, it is a spectator's. */
export function GameBoard({ game, position, previous, names, ...player }: Props) {
  const still = useReducedMotion();
  return (
    <game.module.Board
      view={position.view}
      previous={previous}
      event={position.event}
      movedSeat={position.lastMove?.seat}
      position={position.number}
      animate={previous !== undefined && !still}
      legalMoves={player.legalMoves ?? NO_MOVES}
      onMove={player.onMove ?? ignore}
      viewSeat={player.viewSeat}
      interactive={player.onMove !== undefined}
      toMove={position.toAct[0]}
      toAct={position.toAct}
      names={names}
      sheet={game.sheet}
    />
  );
}
