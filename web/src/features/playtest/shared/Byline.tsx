import type { SharedGame } from "@/gen/parlour/studio/v1/shared_pb";
import { useText } from "@/i18n/useText";
import { messages as listMessages } from "../../game-list/messages";
import { PlayerName } from "../../names/PlayerName";
import styles from "./shared.module.css";
import { messages } from "./shelf.messages";

export function Byline({
  game: { owner, version, minSeats: min, maxSeats: max },
}: {
  game: SharedGame;
}) {
  const t = useText(messages);
  const list = useText(listMessages);
  return (
    <p className={styles.byline}>
      {owner && <>{t.rich("by", { name: <PlayerName player={owner} /> })} · </>}
      {list(min === max ? "players" : "playerRange", { min, max })} · {t("version", { version })}
    </p>
  );
}
