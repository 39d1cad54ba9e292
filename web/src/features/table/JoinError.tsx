import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { MessagePage } from "@/ui/MessagePage";
import { messages } from "./messages";

export function JoinError(props: { error: unknown; onRetry?(): void }) {
  return (
    <MessagePage title={useText(messages)("noEntry")}>
      <ErrorNotice {...props} />
    </MessagePage>
  );
}
