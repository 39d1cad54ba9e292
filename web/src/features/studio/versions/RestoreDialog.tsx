import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { CheckField } from "@/ui/Field";
import { ActionDialog } from "../ActionDialog";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";

interface Props {
  number: number;
  onRestored(): void;
  onClose(): void;
}

/** Makes an old version the draft and the newest version, so that the history only grows. */
export function RestoreDialog({ number, onRestored, onClose }: Props) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const { game, draft, hasChanges, diagnosis, ensureVersion } = useWorkspace();
  const loads = diagnosis?.sheetJson !== "";

  async function restore(keepsDraft: boolean) {
    if (keepsDraft) await ensureVersion(t("keptNote", { number }));
    await draft.replace("all", (revision) =>
      studio.restoreVersion({ game: game.id, revision, version: number }),
    );
    await ensureVersion(t("restoredNote", { number }));
    onRestored();
  }

  return (
    <ActionDialog
      title={t("restoreTitle", { number })}
      label={t("restore")}
      run={(fields) => restore(fields("keep") !== "")}
      onClose={onClose}
    >
      <p>{t("restoreWhat")}</p>
      {hasChanges && loads && <CheckField name="keep" defaultChecked label={t("keepDraft")} />}
      {hasChanges && !loads && <CheckField required label={t("loseDraft")} />}
    </ActionDialog>
  );
}
