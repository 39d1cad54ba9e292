import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import styles from "./LoadError.module.css";
import { messages } from "./loadError.messages";

interface Props {
  /** Empty if all is well. */
  cause: string;
  /** The folder's name, if no version of its game is on offer. */
  folder?: string;
}

/** Why a designer's last save can't be played. */
export function LoadError({ cause, folder }: Props) {
  const t = useText(messages);
  if (!cause) return null;
  return (
    <Notice tone="bad">
      {folder === undefined ? t("broken") : t("refused", { folder })}
      <code className={styles.cause} lang="en">
        {cause}
      </code>
    </Notice>
  );
}
