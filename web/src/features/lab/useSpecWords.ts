import { useGameName } from "@/games/useCatalog";
import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { kindOf } from "./form/draft";
import { messages } from "./messages";

/** An experiment's title, and its number of matches in words. A studio game brings its own title. */
export function useSpecWords(spec: Spec, gameTitle = "") {
  const t = useText(messages);
  const kind = kindOf(spec.kind);
  const name = useGameName(spec.game, gameTitle);
  const { version, baseVersion } = spec;
  const versions = baseVersion ? "gameVersions" : "gameVersion";
  const game = version ? t(versions, { game: name, version, baseVersion }) : name;
  return {
    title: t("heading", { game, kind: t(`kind.${kind}`) }),
    size: t(`size.${kind}`, { games: Number(spec.games), effort: spec.effort }),
  };
}
