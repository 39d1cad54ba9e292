import { type LastMove, Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./narrator.messages";
import type { Position } from "./position";
import type { LoadedGame } from "./useGame";

/** The engine's word for a simultaneous move. Any other public form is the game's own text. */
const USUAL_PUBLIC_FORM = "chooses";

/** Gives a function that tells, in a sentence, the move that led to a position. */
export function useNarrator({ module, sheet }: LoadedGame, names: readonly string[]) {
  const t = useText(messages);
  const gameText = useText(module.messages);
  const describe = ({ seat, move, hidden }: LastMove, event: unknown) => {
    const name = names[seat] ?? "";
    if (hidden) return t(move === USUAL_PUBLIC_FORM ? "chooses" : "publicForm", { name, move });
    if (event === undefined) return t("bareMove", { name, move });
    return module.describeMove({ move, event, name, sheet }, gameText);
  };
  return ({ lastMove, event }: Position): string => {
    if (!lastMove) return "";
    const sentence = describe(lastMove, event);
    return lastMove.mover === Mover.STAND_IN ? t("byStandIn", { sentence }) : sentence;
  };
}
