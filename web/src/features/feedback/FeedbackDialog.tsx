import { useState } from "react";
import { useLocation } from "react-router";
import { useClient } from "@/api/useBackend";
import { excess } from "@/features/chat/TextBox";
import { useDraft } from "@/features/chat/useDraft";
import { useSending } from "@/features/chat/useSending";
import { FeedbackService } from "@/gen/parlour/messaging/v1/feedback_pb";
import { useText } from "@/i18n/useText";
import { Dialog } from "@/ui/Dialog";
import { CheckField } from "@/ui/Field";
import { messages as buttonMessages } from "./button.messages";
import { messages } from "./messages";
import { LongField, SubmissionForm } from "./SubmissionForm";

const LONGEST_FEEDBACK = 4000;
const LONGEST_PAGE = 200;

export default function FeedbackDialog({ onClose }: { onClose(): void }) {
  const t = useText(messages);
  const title = useText(buttonMessages)("feedback");
  // The path alone: a query can hold a mailed link's secret.
  const page = useLocation().pathname.slice(0, LONGEST_PAGE);
  const draft = useDraft("feedback");
  const { text, setText } = draft;
  const [withPage, setWithPage] = useState(true);
  const sending = useSending<{ text: string; page: string }>(
    useClient(FeedbackService).sendFeedback,
    draft,
  );

  return (
    <Dialog title={title} onClose={onClose}>
      <SubmissionForm
        sending={sending}
        complete={!!text.trim() && !excess(text, LONGEST_FEEDBACK)}
        submitLabel={t("sendFeedback")}
        thanks={t("thanks")}
        onSubmit={() => sending.mutate({ text, page: withPage ? page : "" })}
        onClose={onClose}
      >
        <p>{t("intro")}</p>
        <LongField
          autoFocus
          label={t("text")}
          limit={LONGEST_FEEDBACK}
          value={text}
          onChange={setText}
        />
        <CheckField
          label={t("withPage", { page })}
          checked={withPage}
          onChange={({ target }) => setWithPage(target.checked)}
        />
      </SubmissionForm>
    </Dialog>
  );
}
