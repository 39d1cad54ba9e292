import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { refusals } from "@/features/chat/refusal.messages";
import { SentAt } from "@/features/chat/SentAt";
import { parseSpans, plainText } from "@/features/chat/spans";
import { useGameName } from "@/games/useCatalog";
import { type Conversation, MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { PlayerName } from "../names/PlayerName";
import styles from "./inbox.module.css";
import { messages } from "./messages";
import { UnreadBadge } from "./Unread";
import { usePages } from "./useInbox";

interface Props {
  /** The player whose conversation the reader has just left. */
  focusOn: string | undefined;
  onOpen(playerId: string): void;
}

export function Conversations({ focusOn, onOpen }: Props) {
  const t = useText(messages);
  const list = usePages("conversations", useClient(MessageService).listConversations);
  const conversations = list.data?.pages.flatMap((page) => page.conversations);
  return (
    <>
      <ErrorNotice refusals={refusals} error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading />}
      {conversations?.length === 0 && <p className={styles.empty}>{t("empty")}</p>}
      {!!conversations?.length && (
        <ul className={styles.conversations} aria-label={t("conversations")}>
          {conversations.map((conversation) => {
            const id = conversation.partner?.id ?? "";
            return (
              <li key={id}>
                {/* biome-ignore lint/a11y/noAutofocus: it gives the focus back to where it was */}
                <button type="button" autoFocus={id === focusOn} onClick={() => onOpen(id)}>
                  <Summary {...conversation} />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {list.hasNextPage && <Button onClick={() => list.fetchNextPage()}>{t("more")}</Button>}
    </>
  );
}

function Summary({ partner, lastMessage, unreadCount }: Conversation) {
  const t = useText(messages);
  const game = useGameName(lastMessage?.invitation?.game ?? "", lastMessage?.invitation?.gameName);
  const text = lastMessage?.invitation
    ? t("invitation", { game })
    : plainText(parseSpans(lastMessage?.text ?? ""));
  const isOwn = lastMessage?.recipientId === partner?.id;
  return (
    <>
      <b>{partner?.name ? <PlayerName player={partner} /> : t("deleted")}</b>
      <SentAt time={lastMessage?.sendTime} />
      <bdi className={styles.preview}>{isOwn ? t("yours", { text }) : text}</bdi>
      <UnreadBadge count={unreadCount} />
    </>
  );
}
