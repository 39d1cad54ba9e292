import { RichText } from "@/features/chat/RichText";
import { SentAt } from "@/features/chat/SentAt";
import { useGameName } from "@/games/useCatalog";
import type { DirectMessage } from "@/gen/parlour/messaging/v1/messages_pb";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { ButtonLink } from "@/ui/Button";
import { PlayerName } from "../names/PlayerName";
import { tablePath } from "../table/codes";
import styles from "./inbox.module.css";
import { messages } from "./messages";

/** One message or invitation in a conversation. */
export function Bubble({ message, own }: { message: DirectMessage; own: boolean }) {
  const t = useText(messages);
  const { invitation } = message;
  const game = useGameName(invitation?.game ?? "", invitation?.gameName);
  return (
    <li className={classes(styles.bubble, own && styles.own)}>
      <span className="visually-hidden">
        {own ? t("you") : message.sender && <PlayerName player={message.sender} />}:{" "}
      </span>
      {invitation ? (
        <>
          <b>{t("invitation", { game })}</b>
          <ButtonLink small tone="primary" to={tablePath(invitation.roomCode)}>
            {t("toTable")}
          </ButtonLink>
        </>
      ) : (
        <RichText text={message.text} />
      )}
      <SentAt time={message.sendTime} />
    </li>
  );
}
