import { useText } from "@/i18n/useText";
import { CopyButton } from "@/ui/CopyButton";
import { messages } from "./messages";
import { boardPath } from "./plan";
import type { State } from "./session";

export function ShareButton({ state }: { state: State }) {
  const t = useText(messages);
  const path = boardPath(state);
  return path && <CopyButton small path={path} label={t("share")} linkLabel={t("link")} />;
}
