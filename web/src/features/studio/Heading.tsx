import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { ActionDialog } from "./ActionDialog";
import { messages } from "./messages";
import styles from "./studio.module.css";
import { useWorkspace } from "./useWorkspace";

const LONGEST_TITLE = 60;
const LONGEST_NOTE = 500;

/** The game's title and how far it is saved, around the tabs. */
export function Heading({ children }: { children: ReactNode }) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const queries = useQueryClient();
  const { game, listing, isSaved, error, conflict, hasChanges, ensureVersion } = useWorkspace();
  const [dialog, setDialog] = useState<"rename" | "version">();
  const close = () => setDialog(undefined);

  async function rename(title: string) {
    await studio.updateGame({ game: game.id, title });
    await queries.invalidateQueries({ queryKey: ["studio", game.id] });
  }

  const unsaved = error || conflict ? "notSaved" : "saving";
  const status = isSaved ? (hasChanges ? "draftSaved" : "isVersion") : unsaved;
  return (
    <div className={styles.heading}>
      <div className={styles.title}>
        <h1>{game.title}</h1>
        <IconButton small icon="pencil" label={t("rename")} onClick={() => setDialog("rename")} />
      </div>
      {children}
      <div className={styles.saving}>
        <span data-status={status}>{t(status, { number: listing.version })}</span>
        <Button
          small
          tone="primary"
          aria-disabled={!hasChanges}
          onClick={() => hasChanges && setDialog("version")}
        >
          {t("saveVersion")}
        </Button>
      </div>
      {dialog === "rename" && (
        <ActionDialog
          title={t("rename")}
          label={t("save")}
          run={(fields) => rename(fields("title"))}
          onClose={close}
        >
          <TextField
            data-autofocus
            required
            name="title"
            label={t("title")}
            hint={t("titleHint")}
            maxLength={LONGEST_TITLE}
            defaultValue={game.title}
          />
        </ActionDialog>
      )}
      {dialog === "version" && (
        <ActionDialog
          title={t("saveVersion")}
          label={t("save")}
          run={(fields) => ensureVersion(fields("note"))}
          onClose={close}
        >
          <TextField
            data-autofocus
            name="note"
            label={t("note")}
            hint={t("noteHint")}
            maxLength={LONGEST_NOTE}
            autoComplete="off"
          />
        </ActionDialog>
      )}
    </div>
  );
}
