import { lazy } from "react";
import { useText } from "@/i18n/useText";
import { Optional } from "@/ui/Optional";
import { cardOf } from "./registry";
import { useListedGame } from "./useCatalog";

// A script game's cover is made from its rules sheet.
const ScriptThumbnail = lazy(() => import("./script/cover/Thumbnail"));
const ScriptTagline = lazy(() => import("./script/cover/Tagline"));

export function GameThumbnail({ id }: { id: string }) {
  const { Thumbnail } = cardOf(id);
  if (!useListedGame(id)?.scripted) return <Thumbnail />;
  return (
    <Optional>
      <ScriptThumbnail id={id} />
    </Optional>
  );
}

export function GameTagline({ id }: { id: string }) {
  const t = useText(cardOf(id).messages);
  if (!useListedGame(id)?.scripted) return t("tagline");
  return (
    <Optional>
      <ScriptTagline id={id} />
    </Optional>
  );
}
