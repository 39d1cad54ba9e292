import { Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import type { Position } from "./position";
import type { LoadedGame } from "./useGame";

/** Gives a function that tells, in a sentence, the move that led to a position. */
export function useNarrator({ module, sheet }: LoadedGame, names: readonly string[]) {
  const t = useText(messages);
  const gameText = useText(module.messages);
  return ({ lastMove, event }: Position): string => {
    if (!lastMove) return "";
    const name = names[lastMove.seat] ?? "";
    const sentence = module.describeMove({ move: lastMove.move, event, name, sheet }, gameText);
    return lastMove.mover === Mover.STAND_IN ? t("byStandIn", { sentence }) : sentence;
  };
}
