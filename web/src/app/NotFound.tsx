import { useText } from "@/i18n/useText";
import { MessagePage } from "@/ui/MessagePage";
import { messages } from "./messages";

export function NotFound() {
  const t = useText(messages);
  return (
    <MessagePage title={t("notFound")}>
      <p>{t("notFoundHint")}</p>
    </MessagePage>
  );
}
