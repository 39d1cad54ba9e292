import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { Composer } from "@/features/chat/Composer";
import { refusals } from "@/features/chat/refusal.messages";
import { Transcript } from "@/features/chat/Transcript";
import { messages as feedbackMessages } from "@/features/feedback/button.messages";
import { ReportDialog } from "@/features/feedback/ReportDialog";
import { MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { NOBODY } from "../names/names";
import { usePlayerName } from "../names/usePlayerName";
import { Bubble } from "./Bubble";
import styles from "./inbox.module.css";
import { messages } from "./messages";
import { usePages } from "./useInbox";
import { useMarkRead } from "./useMarkRead";

const LONGEST_MESSAGE = 2000;

export function Conversation({ playerId, onBack }: { playerId: string; onBack(): void }) {
  const t = useText(messages);
  const report = useText(feedbackMessages)("report");
  const client = useClient(MessageService);
  const [reporting, setReporting] = useState(false);
  const list = usePages(playerId, (page) => client.listMessages({ playerId, ...page }));
  const newestFirst = list.data?.pages.flatMap((page) => page.messages) ?? [];
  const partner = list.data?.pages[0]?.partner;
  const nameOf = usePlayerName();
  const name = partner ? nameOf(partner) || t("deleted") : "";
  useMarkRead(playerId, newestFirst);

  async function send(message: { text: string; requestId: string }) {
    await client.sendMessage({ playerId, ...message });
    // The stream may be interrupted, and the sender should see their message all the same.
    void list.refetch();
  }

  return (
    <div className={styles.conversation}>
      <div className={styles.head}>
        <IconButton autoFocus icon="back" label={t("back")} onClick={onBack} />
        <b dir="auto">{name}</b>
        {partner?.name && (
          <IconButton icon="flag" label={report} onClick={() => setReporting(true)} />
        )}
      </div>
      <ErrorNotice refusals={refusals} error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading />}
      {partner && (
        <>
          <Transcript className={styles.messages} aria-label={t("messagesWith", { name })}>
            <div className={styles.start}>
              {list.hasNextPage ? (
                <Button small onClick={() => list.fetchNextPage()}>
                  {t("earlier")}
                </Button>
              ) : (
                partner.name && t("firstMessage", { name })
              )}
            </div>
            <ol aria-live="polite">
              {[...newestFirst].reverse().map((message) => (
                <Bubble
                  key={message.id}
                  message={message}
                  own={message.recipientId === partner.id}
                />
              ))}
            </ol>
          </Transcript>
          {partner.registered ? (
            <Composer
              id={`message.${playerId}`}
              label={t("write")}
              limit={LONGEST_MESSAGE}
              send={send}
            />
          ) : (
            <Notice>{t(partner.name ? "guest" : "gone")}</Notice>
          )}
        </>
      )}
      {reporting && partner && (
        <ReportDialog
          player={partner}
          quotable={newestFirst.map(({ id, sender, text }) => ({
            id,
            text,
            sender: sender ?? NOBODY,
          }))}
          onClose={() => setReporting(false)}
        />
      )}
    </div>
  );
}
