import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import styles from "./LoadError.module.css";
import { messages } from "./loadError.messages";

/** Why a designer's last save is not the version on offer. */
export function LoadError({ game }: { game: Game }) {
  const t = useText(messages);
  if (!game.loadError) return null;
  return (
    <Notice tone="bad">
      {t("broken")}
      <code className={styles.cause} lang="en">
        {game.loadError}
      </code>
    </Notice>
  );
}
