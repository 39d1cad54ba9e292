import { useEffect, useRef, useState } from "react";
import { BoardLayout } from "@/games/BoardLayout";
import { FinalScore } from "@/games/FinalScore";
import { GameBoard } from "@/games/GameBoard";
import type { LoadedGame } from "@/games/useGame";
import { useStore } from "@/lib/useStore";
import { Felt } from "@/ui/Surface";
import { Curtain } from "./Curtain";
import { MoveLog } from "./MoveLog";
import { MoveSender } from "./moveSender";
import { Players } from "./Players";
import { RecapPanel } from "./RecapPanel";
import { Slot } from "./Slot";
import { StatusBar } from "./StatusBar";
import { awaitsFirstMove, seatToHide, sharesSecrets } from "./seats";
import { saveSeenMatch } from "./seenMatches";
import { useHint } from "./useHint";
import { usePlayback } from "./usePlayback";
import { useRecap } from "./useRecap";
import { useRecentMoves } from "./useRecentMoves";
import { useTable } from "./useTable";

/** One match at the table. A rematch mounts a new one. */
export function Match({ loaded }: { loaded: LoadedGame }) {
  const { visit, room: newestRoom, access, game, names, act } = useTable();
  const { module } = loaded;
  const playbackState = usePlayback(visit, newestRoom, { module, hasSecrets: game.hasSecrets });
  const { room, position } = playbackState;

  const recent = useRecentMoves(module, playbackState, sharesSecrets(room, game.hasSecrets));
  const movers = recent.moves.map(({ lastMove }) => lastMove?.seat);
  const callsOff = awaitsFirstMove(newestRoom, movers);

  useEffect(() => saveSeenMatch(newestRoom), [newestRoom]);

  const [sender] = useState(() => new MoveSender(visit.rooms));
  useEffect(() => () => sender.stop(), [sender]);
  const leadsTo = useStore(sender.leadsTo);
  const recap = useRecap(module, room, recent.moves);

  const [readySeat, setReadySeat] = useState<number>();
  const hiddenSeat = seatToHide(room, game.hasSecrets);
  const covered = hiddenSeat !== undefined && hiddenSeat !== readySeat;
  // If a stand-in moves for the next person, the screen may still be in that person's hands.
  if (covered && readySeat !== undefined) setReadySeat(undefined);
  const felt = useRef<HTMLDivElement>(null);
  const uncover = () => {
    // The curtain's button is about to go, and would take the keyboard's place on the page with it.
    felt.current?.focus({ preventScroll: true });
    setReadySeat(hiddenSeat);
  };

  const mayMove = playbackState.movesStand && room.position >= leadsTo && !recap?.board;
  const hint = useHint(loaded, playbackState, mayMove && !covered);
  const bar = useRef<HTMLDivElement>(null);

  // The result waits until the move that brought it has been seen.
  const ending = playbackState.settled ? room.ending : undefined;
  // A secret role belongs behind the curtain too.
  const roles = covered && room.roles.includes("") ? [] : room.roles;
  const aside = (
    <>
      {recap && (
        <RecapPanel
          game={loaded}
          recap={recap}
          keepFocus={() => bar.current?.focus({ preventScroll: true })}
          showBoard={() => felt.current?.scrollIntoView({ block: "nearest" })}
        />
      )}
      <Players
        room={{ ...room, ending, roles }}
        receivedAt={playbackState.receivedAt}
        simultaneous={playbackState.simultaneous}
        callsOff={callsOff}
      />
      <Slot name="Panel" room={newestRoom} />
      <MoveLog game={loaded} {...recent} />
    </>
  );

  return (
    <BoardLayout layout={module.layout} aside={aside}>
      <StatusBar
        ref={bar}
        playbackState={playbackState}
        ending={ending}
        callsOff={callsOff}
        hint={hint}
        isMoving={newestRoom.position < leadsTo}
      />
      {ending && <Slot name="AfterMatch" room={newestRoom} />}
      <Felt
        ref={felt}
        tabIndex={hiddenSeat === undefined ? undefined : -1}
        data-position={room.position}
      >
        {covered ? (
          <Curtain seat={hiddenSeat} onReady={uncover} />
        ) : (
          <GameBoard
            game={loaded}
            {...(recap?.board ?? { position, previous: playbackState.previous })}
            names={names}
            viewSeat={room.viewSeat}
            legalMoves={mayMove ? room.legalMoves : undefined}
            suggested={hint.move}
            onMove={(move) => act(() => sender.send(room, access, move))}
          />
        )}
      </Felt>
      <FinalScore game={loaded} ending={ending} view={position.view} names={names} />
    </BoardLayout>
  );
}
