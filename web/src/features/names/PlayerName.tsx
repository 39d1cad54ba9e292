import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import type { Named } from "./names";
import styles from "./PlayerName.module.css";
import { useShownName } from "./usePlayerName";

/** Marks a guest, and shows a blocked player under the name that they had when blocked. */
export function PlayerName({ player }: { player: Named }) {
  const { name, isGuest } = useShownName()(player);
  return (
    <span>
      <bdi>{name}</bdi>
      {isGuest && <GuestMark />}
    </span>
  );
}

export function GuestMark() {
  const t = useText(messages);
  return <span className={styles.guest}> {t("guest")}</span>;
}
