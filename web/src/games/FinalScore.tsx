import { type Ending, EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import { Panel } from "@/ui/Surface";
import type { LoadedGame } from "./useGame";

interface Props {
  game: LoadedGame;
  ending: Ending | undefined;
  view: unknown;
  names: readonly string[];
}

/** The game's own explanation of the score, if it has one and its rules ended the match. */
export function FinalScore({ game, ending, view, names }: Props) {
  const { Score } = game.module;
  if (!Score || ending?.reason !== EndReason.PLAYED_OUT) return null;
  return (
    <Panel>
      <Score view={view} names={names} sheet={game.sheet} />
    </Panel>
  );
}
