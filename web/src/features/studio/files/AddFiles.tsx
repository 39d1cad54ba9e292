import { useState } from "react";
import { useNavigate } from "react-router";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { ActionDialog } from "../ActionDialog";
import { useTransfers } from "../draft/useDraft";
import { filePath } from "../paths";
import { useWorkspace } from "../useWorkspace";
import { FileButton } from "./FileButton";
import { messages } from "./messages";
import { FILE_TYPES, namesakes, SHEET_TYPES } from "./names";

const HEADINGS = ["name", "count", "text"];

interface Props {
  sheets: readonly string[];
  isBusy: boolean;
  onFiles(files: File[]): void;
}

export function AddFiles({ sheets, isBusy, onFiles }: Props) {
  const t = useText(messages);
  const navigate = useNavigate();
  const transfers = useTransfers();
  const { game, draft } = useWorkspace();
  const [name, setName] = useState<string>();
  const path = `${name?.trim().replace(/\.csv$/i, "")}.csv`;

  /** A sheet that has the name already is only opened. */
  async function addSheet() {
    const [taken] = namesakes(path, sheets, SHEET_TYPES);
    if (!taken)
      await draft.change((revision) => transfers.write(game.id, revision, path, [HEADINGS]));
    navigate(filePath(game.id, taken ?? path));
  }

  return (
    <div>
      <Button small tone="quiet" onClick={() => setName(sheets.length > 0 ? "" : "cards")}>
        {t("newSheet")}
      </Button>
      <FileButton
        small
        tone="quiet"
        takes="many"
        accept={FILE_TYPES}
        disabled={isBusy}
        onFiles={onFiles}
      >
        {t(isBusy ? "uploading" : "upload")}
      </FileButton>
      {name !== undefined && (
        <ActionDialog
          title={t("newSheet")}
          label={t("add")}
          run={addSheet}
          onClose={() => setName(undefined)}
        >
          <TextField
            data-autofocus
            required
            label={t("sheetName")}
            hint={name.trim() && t("sheetHint", { call: `game.sheet("${path}")` })}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </ActionDialog>
      )}
    </div>
  );
}
