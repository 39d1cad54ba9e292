import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { refusals } from "@/features/chat/refusal.messages";
import { MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { MessagePage } from "@/ui/MessagePage";
import { Notice } from "@/ui/Notice";
import { messages } from "./unsubscribe.messages";

/** It waits for a click, because mail filters open links to look at them. */
export default function UnsubscribePage() {
  const t = useText(messages);
  const client = useClient(MessageService);
  const token = useSearchParams()[0].get("token") ?? "";
  const stopping = useMutation({ mutationFn: () => client.unsubscribe({ token }) });
  return (
    <MessagePage title={t("title")}>
      <p>{t("intro")}</p>
      <ErrorNotice refusals={refusals} error={stopping.error} />
      {stopping.isSuccess ? (
        <Notice tone="good">{t("stopped")}</Notice>
      ) : (
        <Button tone="primary" onClick={() => stopping.mutate()}>
          {t("stop")}
        </Button>
      )}
    </MessagePage>
  );
}
