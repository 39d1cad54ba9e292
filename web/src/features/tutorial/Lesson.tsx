import { useMe } from "@/api/useMe";
import { GameBoard } from "@/games/GameBoard";
import type { LoadedGame } from "@/games/useGame";
import { useNarrator } from "@/games/useNarrator";
import { useText } from "@/i18n/useText";
import { Felt } from "@/ui/Surface";
import { messages } from "./messages";
import { Stage } from "./Stage";
import { StepCard } from "./StepCard";
import { LEARNER } from "./script";
import { useLesson } from "./useLesson";
import type { Rehearsal } from "./useRehearsal";

/** The scripted match, on the game's own board. */
export function Lesson({ rehearsal, game }: { rehearsal: Rehearsal; game: LoadedGame }) {
  const t = useText(messages);
  const { player } = useMe();
  const { seats } = rehearsal.script;
  const names = Array.from({ length: seats }, (_, seat) =>
    seat === LEARNER ? (player?.name ?? "") : t("rival", { seats, number: seat + 1 }),
  );
  const narrate = useNarrator(game, names);
  const { progress, send, position, previous } = useLesson(rehearsal, game.module);
  const { step } = progress;

  const board = (
    <Felt data-position={position.number}>
      <GameBoard
        game={game}
        position={position}
        previous={previous}
        names={names}
        viewSeat={LEARNER}
        legalMoves={step.play ? [step.play] : []}
        onMove={(move) => send({ kind: "move", move })}
      />
      <p className="visually-hidden" role="status">
        {progress.moved && narrate(position)}
      </p>
    </Felt>
  );
  return (
    <Stage step={step} position={position.number} board={board}>
      <StepCard rehearsal={rehearsal} progress={progress} send={send} />
    </Stage>
  );
}
