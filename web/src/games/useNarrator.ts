import { type LastMove, Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { messages } from "./narrator.messages";
import type { Position } from "./position";
import type { LoadedGame } from "./useGame";

/** The engine's word for a simultaneous move. Any other public form is the game's own text. */
const USUAL_PUBLIC_FORM = "chooses";

type Told = Pick<Position, "lastMove" | "event" | "takeback">;

/** Gives a function that tells, in a sentence, the move or takeback that led to a position. */
export function useNarrator({ module, sheet }: LoadedGame, names: readonly string[]) {
  const t = useText(messages);
  const gameText = useText(module.messages);
  const describe = ({ seat, move, hidden }: LastMove, event: unknown) => {
    const name = names[seat] ?? "";
    if (event !== undefined && (!hidden || module.describesHiddenMoves)) {
      return module.describeMove({ move, hidden, event, name, names, sheet }, gameText);
    }
    if (hidden) return t(move === USUAL_PUBLIC_FORM ? "chooses" : "publicForm", { name, move });
    return t("bareMove", { name, move });
  };
  return ({ lastMove, event, takeback }: Told): string => {
    if (takeback) return t("takeback", { name: names[takeback.seat] ?? "" });
    if (!lastMove) return "";
    const sentence = describe(lastMove, event);
    return lastMove.mover === Mover.STAND_IN ? t("byStandIn", { sentence }) : sentence;
  };
}

/** Gives a function that tells what else a move did, if the game says. */
export function useEffectsNarrator({ module, sheet }: LoadedGame, names: readonly string[]) {
  const gameText = useText(module.messages);
  return ({ lastMove, event }: Told): string | undefined => {
    if (!lastMove || event === undefined) return undefined;
    const { seat, move, hidden } = lastMove;
    const told = { move, hidden, event, name: names[seat] ?? "", names, sheet };
    return module.describeEffects?.(told, gameText);
  };
}
