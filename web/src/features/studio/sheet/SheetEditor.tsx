import { useEffectEvent, useLayoutEffect } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { asRows } from "../draft/content";
import { RemoveFile } from "../files/RemoveFile";
import { useWorkspace } from "../useWorkspace";
import { CardStrip } from "./CardStrip";
import { MOST_COLUMNS, MOST_ROWS, withoutColumns, withoutRows, withRowAbove } from "./cells";
import { Grid } from "./Grid";
import { messages } from "./messages";
import styles from "./sheet.module.css";
import { useSheetEditing } from "./useSheetEditing";

const COMMANDS = [
  ["insertRow", withRowAbove],
  ["deleteRows", withoutRows],
  ["deleteColumns", withoutColumns],
] as const;

interface Props {
  path: string;
  /** Each new object selects its row, which is counted from 1. */
  jump: { line: number } | undefined;
}

export function SheetEditor({ path, jump }: Props) {
  const t = useText(messages);
  const { draft, contents, diagnosis } = useWorkspace();
  const rows = asRows(contents.get(path));
  const editing = useSheetEditing(rows, (changed) => draft.edit(path, changed));
  const [active] = editing.area;
  const problem = diagnosis?.problem;

  const goTo = useEffectEvent((line: number) => editing.select({ row: line - 1, column: 0 }));
  useLayoutEffect(() => jump && goTo(jump.line), [jump]);

  return (
    <div className={styles.sheet}>
      <div className={styles.tools}>
        {COMMANDS.map(([label, command]) => (
          <Button
            key={label}
            small
            tone="quiet"
            onClick={() => editing.apply(command(rows, editing.area))}
          >
            {t(label)}
          </Button>
        ))}
        <Button
          small
          tone="quiet"
          data-repeatable
          aria-disabled={!editing.undo}
          onClick={editing.undo}
        >
          {t("undo")}
        </Button>
        <RemoveFile path={path} />
        {/\.xlsx$/i.test(path) && <Notice>{t("workbook")}</Notice>}
        {editing.isTooLarge && (
          <Notice tone="bad">{t("tooLarge", { rows: MOST_ROWS, columns: MOST_COLUMNS })}</Notice>
        )}
      </div>
      <Grid
        name={path}
        rows={rows}
        editing={editing}
        faultyRow={problem?.file === path ? problem.line - 1 : undefined}
        jump={jump}
      />
      <CardStrip path={path} rows={rows} row={active.row} />
    </div>
  );
}
