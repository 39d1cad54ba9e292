import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Notice } from "@/ui/Notice";
import styles from "../account/account.module.css";
import { messages } from "./numbered.messages";

export default function NumberedNotice({ name, onClose }: { name: string; onClose(): void }) {
  const t = useText(messages);
  const close = useText(uiMessages)("close");
  return (
    <div className={styles.banner}>
      <Notice action={<IconButton small icon="close" label={close} onClick={onClose} />}>
        {t("numbered", { name })}
      </Notice>
    </div>
  );
}
