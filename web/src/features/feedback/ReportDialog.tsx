import { type ReactNode, useState } from "react";
import { useClient } from "@/api/useBackend";
import { excess } from "@/features/chat/TextBox";
import { useDraft } from "@/features/chat/useDraft";
import { useSending } from "@/features/chat/useSending";
import { FeedbackService, ReportReason } from "@/gen/parlour/messaging/v1/feedback_pb";
import { useText } from "@/i18n/useText";
import { Dialog } from "@/ui/Dialog";
import { CheckField } from "@/ui/Field";
import type { Named } from "../names/names";
import { PlayerName } from "../names/PlayerName";
import { usePlayerName } from "../names/usePlayerName";
import styles from "./feedback.module.css";
import { messages } from "./messages";
import { LongField, SubmissionForm } from "./SubmissionForm";

const REASONS = ["ABUSE", "SPAM", "UNFAIR_PLAY", "NAME", "OTHER"] as const;
const LONGEST_COMMENT = 2000;
const MOST_QUOTES = 20;

interface Quotable {
  id: string;
  sender: Named;
  text: string;
}

interface Props {
  player: Named & { id: string };
  roomId?: string;
  /** What the two have written, the newest first. The admins see only what the reporter ticks. */
  quotable: Quotable[];
  /** Shown in their place while they load, or fail to. */
  children?: ReactNode;
  onClose(): void;
}

export function ReportDialog({ player, roomId, quotable, children, onClose }: Props) {
  const t = useText(messages);
  const name = usePlayerName()(player);
  const client = useClient(FeedbackService);
  const [reason, setReason] = useState<ReportReason>();
  const draft = useDraft(`report.${player.id}`);
  const { text: comment, setText: setComment } = draft;
  const [ticked, setTicked] = useState<string[]>([]);
  const quoteIds = ticked.filter((id) => quotable.some((quote) => quote.id === id));
  const report = { playerId: player.id, roomId, reason, comment, quoteIds };
  const sending = useSending<typeof report>(client.reportPlayer, draft);
  const needsComment = reason === ReportReason.OTHER;

  return (
    <Dialog title={t("reportTitle", { name })} onClose={onClose}>
      <SubmissionForm
        sending={sending}
        complete={
          !!reason && (!needsComment || !!comment.trim()) && !excess(comment, LONGEST_COMMENT)
        }
        submitLabel={t("sendReport")}
        thanks={t("reported")}
        onSubmit={() => sending.mutate(report)}
        onClose={onClose}
      >
        <p>
          {t("reportIntro", { name })} {t("reportKept")}
        </p>
        <fieldset className={styles.field}>
          <legend>{t("reason")}</legend>
          {REASONS.map((key) => (
            <CheckField
              key={key}
              type="radio"
              name="reason"
              label={t(key)}
              checked={reason === ReportReason[key]}
              onChange={() => setReason(ReportReason[key])}
            />
          ))}
        </fieldset>
        {children}
        {quotable.length > 0 && (
          <Quotes quotable={quotable} chosen={quoteIds} onChange={setTicked} />
        )}
        <LongField
          label={t(needsComment ? "comment" : "optionalComment")}
          limit={LONGEST_COMMENT}
          value={comment}
          onChange={setComment}
        />
      </SubmissionForm>
    </Dialog>
  );
}

interface QuotesProps {
  quotable: Quotable[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Quotes({ quotable, chosen, onChange }: QuotesProps) {
  const t = useText(messages);
  return (
    <fieldset className={styles.field}>
      <legend>{t("quotes", { most: MOST_QUOTES })}</legend>
      <div className={styles.quotes}>
        {quotable.map(({ id, sender, text }) => (
          <CheckField
            key={id}
            label={
              <span>
                <b>
                  <PlayerName player={sender} />
                </b>
                : <bdi>{text}</bdi>
              </span>
            }
            checked={chosen.includes(id)}
            disabled={chosen.length >= MOST_QUOTES && !chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
