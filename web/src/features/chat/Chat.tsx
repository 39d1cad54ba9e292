import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { type ChatLine, ChatService } from "@/gen/parlour/messaging/v1/chat_pb";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Panel } from "@/ui/Surface";
import { useIsBlocked } from "../friends/useIsBlocked";
import { PlayerName } from "../names/PlayerName";
import { Composer } from "./Composer";
import styles from "./chat.module.css";
import { messages } from "./messages";
import { RichText } from "./RichText";
import { refusals } from "./refusal.messages";
import { SentAt } from "./SentAt";
import { senderOf } from "./sender";
import { Transcript } from "./Transcript";
import { UnseenLines } from "./UnseenLines";
import { useChat } from "./useChat";

const LONGEST_LINE = 500;

export default function Chat({ room }: { room: Room }) {
  const roomId = room.id;
  const seated = room.seats.some((seat) => seat.yours && !seat.left);
  const t = useText(messages);
  const client = useClient(ChatService);
  const { latest, interrupted, error, retry } = useChat(roomId);
  // The server leaves them out too, but only from its next update.
  const isBlocked = useIsBlocked();
  const lines = latest?.lines.filter((line) => !isBlocked(line.senderId));
  return (
    <Panel className={styles.chat}>
      <h2>{t("title")}</h2>
      {lines && (
        <Transcript className={styles.lines} aria-label={t("title")}>
          {lines.length === 0 && (
            <p className={styles.quiet}>
              {t("empty")} {t("watching")}
            </p>
          )}
          <ol aria-live="polite">
            {lines.map((line) => (
              <Line key={line.id} line={line} />
            ))}
          </ol>
          <UnseenLines roomId={roomId} lines={lines} />
        </Transcript>
      )}
      {!latest && !interrupted && !error && <Loading />}
      {interrupted && <Notice>{t("paused")}</Notice>}
      <ErrorNotice refusals={refusals} error={error} onRetry={retry} />
      {seated && (
        <Composer
          id={`chat.${roomId}`}
          label={t("say")}
          limit={LONGEST_LINE}
          send={(line) => client.sendLine({ roomId, ...line })}
        />
      )}
    </Panel>
  );
}

function Line({ line }: { line: ChatLine }) {
  return (
    <li>
      <div className={styles.speaker}>
        <PlayerName player={senderOf(line)} />
        <SentAt time={line.sendTime} />
      </div>
      <RichText text={line.text} />
    </li>
  );
}
