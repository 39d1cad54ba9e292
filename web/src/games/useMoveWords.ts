import { useText } from "@/i18n/useText";
import type { PossibleMove } from "./contract";
import type { LoadedGame } from "./useGame";

/** Gives a function that names a move from the position before it, such as "Column 4". */
export function useMoveWords({ module, sheet }: LoadedGame, names: readonly string[]) {
  const gameText = useText(module.messages);
  return (possible: Pick<PossibleMove<unknown, unknown>, "move" | "seat" | "view">): string =>
    module.nameMove?.({ ...possible, names, sheet }, gameText) ?? possible.move;
}
