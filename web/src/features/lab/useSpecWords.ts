import { useGameName } from "@/games/useCatalog";
import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { KINDS } from "./form/draft";
import { messages } from "./messages";

/** The form orders only some kinds. The others come through the API. */
const ALL_KINDS = [...KINDS, "tune", "audit"] as const;

/** An experiment's title, and its number of matches in words. */
export function useSpecWords(spec: Spec) {
  const t = useText(messages);
  const kind = ALL_KINDS.find((one) => one === spec.kind) ?? "tournament";
  return {
    title: t("heading", { game: useGameName(spec.game), kind: t(`kind.${kind}`) }),
    size: t(`size.${kind}`, { games: Number(spec.games), effort: spec.effort }),
  };
}
