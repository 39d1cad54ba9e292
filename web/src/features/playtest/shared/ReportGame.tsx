import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { SharedGameService } from "@/gen/parlour/studio/v1/shared_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { excess } from "../../chat/TextBox";
import { useDraft } from "../../chat/useDraft";
import { LongField, SubmissionForm } from "../../feedback/SubmissionForm";
import { messages } from "./messages";

const LONGEST_COMMENT = 2000;

interface Props {
  game: string;
  title: string;
}

/** A button that tells the admins about a game. */
export function ReportGame(props: Props) {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" icon="flag" onClick={() => setOpen(true)}>
        {t("report")}
      </Button>
      {open && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ game, title, onClose }: Props & { onClose(): void }) {
  const t = useText(messages);
  const client = useClient(SharedGameService);
  const { text, setText, dropSent } = useDraft(`report.${game}`);
  const sending = useMutation({
    mutationFn: (comment: string) => client.reportGame({ game, comment }),
    onSuccess: (_, comment) => dropSent(comment),
  });
  return (
    <Dialog title={t("reportTitle", { title })} onClose={onClose}>
      <SubmissionForm
        sending={sending}
        complete={!!text.trim() && !excess(text, LONGEST_COMMENT)}
        submitLabel={t("sendReport")}
        thanks={t("reported")}
        onSubmit={() => sending.mutate(text)}
        onClose={onClose}
      >
        <p>{t("reportIntro")}</p>
        <LongField
          autoFocus
          label={t("comment")}
          limit={LONGEST_COMMENT}
          value={text}
          onChange={setText}
        />
      </SubmissionForm>
    </Dialog>
  );
}
