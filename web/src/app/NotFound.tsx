import { useText } from "@/i18n/useText";
import { DeadEnd } from "@/ui/DeadEnd";
import { messages } from "./messages";

export function NotFound() {
  const t = useText(messages);
  return (
    <DeadEnd title={t("notFound")}>
      <p>{t("notFoundHint")}</p>
    </DeadEnd>
  );
}
