import { useState } from "react";
import type { LoadedGame } from "@/games/useGame";
import { useMoveWords } from "@/games/useMoveWords";
import type { GetHintResponse } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useText } from "@/i18n/useText";
import type { Snapshot } from "./playback";
import { messages } from "./tools.messages";
import { useTable } from "./useTable";

export type HintState = ReturnType<typeof useHint>;

/** A hint for the position on the board. It is neither given nor shown unless the viewer `mayMove`. */
export function useHint(game: LoadedGame, { room, position }: Snapshot, mayMove: boolean) {
  const t = useText(messages);
  const { access, names, act } = useTable();
  const inWords = useMoveWords(game, names);
  const [answer, setAnswer] = useState<GetHintResponse>();
  const [isAsking, setAsking] = useState(false);
  const [isOffered, setOffered] = useState(false);
  if (room.mayHint && !isOffered) setOffered(true);

  const fits = mayMove && answer?.position === room.position && answer.seat === room.viewSeat;
  const hint = fits ? answer : undefined;
  const words = hint && t("hint.is", { move: inWords({ ...hint, view: position.view }) });

  function ask() {
    setAsking(true);
    act((rooms) =>
      rooms
        .getHint(access)
        .then(setAnswer)
        .finally(() => setAsking(false)),
    );
  }

  return {
    /** Whether this match has hints at all. The server says so only on the viewer's turn. */
    isOffered,
    ask: room.mayHint && mayMove && !isAsking && !hint && ask,
    move: hint?.move,
    words: isAsking && mayMove ? t("hint.thinking") : words,
  };
}
