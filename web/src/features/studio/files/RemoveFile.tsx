import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { ActionDialog } from "../ActionDialog";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";

export function RemoveFile({ path }: { path: string }) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const { game, draft } = useWorkspace();
  const [isAsking, setAsking] = useState(false);
  const label = t("removeFile", { path });
  const remove = () =>
    draft.replace([path], (revision) => studio.deleteFile({ game: game.id, revision, path }));
  return (
    <>
      <IconButton small icon="trash" label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <ActionDialog
          title={label}
          label={t("remove")}
          tone="danger"
          run={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t("removeWhat")}</p>
        </ActionDialog>
      )}
    </>
  );
}
