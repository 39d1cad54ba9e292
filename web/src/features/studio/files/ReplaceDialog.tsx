import { useText } from "@/i18n/useText";
import { ActionDialog } from "../ActionDialog";
import { messages } from "./messages";
import type { Question } from "./useUpload";

export function ReplaceDialog({ paths, answer }: Question) {
  const t = useText(messages);
  return (
    <ActionDialog
      title={t("replaceTitle")}
      label={t("replace")}
      tone="danger"
      run={async () => answer(true)}
      onClose={() => answer(false)}
    >
      <p>{t("replaceWhat", { paths: paths.join(", ") })}</p>
    </ActionDialog>
  );
}
