import { useGameName } from "@/games/useCatalog";
import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { kindOf } from "./form/draft";
import { messages } from "./messages";

/** An experiment's title, and its number of matches in words. */
export function useSpecWords(spec: Spec) {
  const t = useText(messages);
  const kind = kindOf(spec.kind);
  return {
    title: t("heading", { game: useGameName(spec.game), kind: t(`kind.${kind}`) }),
    size: t(`size.${kind}`, { games: Number(spec.games) }),
  };
}
