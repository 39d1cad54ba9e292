import { ErrorNotice } from "@/api/ErrorNotice";
import { refusals } from "@/features/chat/refusal.messages";
import { useText } from "@/i18n/useText";
import { CheckField } from "@/ui/Field";
import { messages } from "./email.messages";
import styles from "./inbox.module.css";
import { useEmailCopies } from "./useEmailCopies";

const KINDS = ["messages", "invitations", "turns", "reminders", "closingWarnings"] as const;

export function EmailCopies() {
  const t = useText(messages);
  const { shown, choose, isLoaded, isSaving, loadError, saveError } = useEmailCopies();
  return (
    <fieldset className={styles.copies} disabled={!isLoaded} aria-busy={isSaving}>
      <legend>{t("title")}</legend>
      {KINDS.map((kind) => (
        <CheckField
          key={kind}
          label={t(kind)}
          checked={shown[kind] ?? false}
          onChange={({ target }) => choose({ [kind]: target.checked })}
        />
      ))}
      <p className={styles.copiesHint}>{t("oneForEachTurn")}</p>
      <ErrorNotice refusals={refusals} error={saveError ?? loadError} />
    </fieldset>
  );
}
