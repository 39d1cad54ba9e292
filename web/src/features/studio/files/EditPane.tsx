import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { useText } from "@/i18n/useText";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { CodeEditor } from "../code/CodeEditor";
import { KitReference } from "../code/KitReference";
import { asRows, RULES_PAGE, SCRIPT, withoutExtension } from "../draft/content";
import { filePath } from "../paths";
import { Problems } from "../problems/Problems";
import { useCheck } from "../problems/useCheck";
import { Refusal } from "../Refusal";
import { fieldsOf } from "../sheet/cells";
import { SheetEditor } from "../sheet/SheetEditor";
import { useWorkspace } from "../useWorkspace";
import { AddFiles } from "./AddFiles";
import styles from "./files.module.css";
import { messages } from "./messages";
import { hasType, isStray, PICTURE_TYPES } from "./names";
import { Pictures } from "./Pictures";
import { ReplaceDialog } from "./ReplaceDialog";
import { RulesPreview } from "./RulesPreview";
import { PICTURES, useOpenFile } from "./useOpenFile";
import { useUpload } from "./useUpload";

/** The draft's files, one at a time, over what is wrong with them. It takes dropped files. */
export function EditPane() {
  const t = useText(messages);
  const navigate = useNavigate();
  const { game, draft, contents, diagnosis } = useWorkspace();
  const { sheets, open, jump } = useOpenFile();
  const check = useCheck();
  const upload = useUpload();
  const [strays, setStrays] = useState<string[]>([]);
  const problem = diagnosis?.problem ?? check.result?.problem;
  const fault = problem?.file === SCRIPT && problem.line > 0 ? problem : undefined;
  const columns = sheets.flatMap((path) => fieldsOf(asRows(contents.get(path))));

  function add(files: File[]) {
    const left = files.filter(({ name }) => isStray(name, files.length));
    setStrays(left.map(({ name }) => name));
    upload.mutate(
      files.filter((file) => !left.includes(file)).map((file) => ({ file })),
      {
        onSuccess: ([path = open]) =>
          navigate(filePath(game.id, hasType(path, PICTURE_TYPES) ? PICTURES : path)),
      },
    );
  }

  const text = (path: string) => ({
    name: path,
    text: String(contents.get(path) ?? ""),
    onChange: (changed: string) => draft.edit(path, changed),
    jump: open === path ? jump : undefined,
  });

  return (
    <section
      className={styles.pane}
      aria-label={t("editor")}
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDropCapture={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        event.stopPropagation();
        add([...event.dataTransfer.files]);
      }}
    >
      <div className={styles.bar}>
        <nav aria-label={t("files")}>
          {[SCRIPT, ...sheets, RULES_PAGE, PICTURES].map((path) => (
            <Link key={path} replace to={filePath(game.id, path)} aria-current={path === open}>
              {path === problem?.file && <Icon name="warning" />}
              {path === PICTURES ? t("pictures") : path}
            </Link>
          ))}
        </nav>
        <AddFiles sheets={sheets} isBusy={upload.isPending} onFiles={add} />
      </div>
      <Refusal error={upload.error} onDismiss={upload.reset} />
      {strays.length > 0 && <Notice>{t("strays", { names: strays.join(", ") })}</Notice>}
      {upload.question && <ReplaceDialog {...upload.question} />}
      <div className={styles.file} hidden={open !== SCRIPT}>
        <CodeEditor {...text(SCRIPT)} columns={columns.filter(Boolean)} fault={fault}>
          <KitReference />
        </CodeEditor>
      </div>
      {sheets.map((path) => (
        <div key={sheetKey(path, sheets)} className={styles.file} hidden={open !== path}>
          <SheetEditor path={path} jump={open === path ? jump : undefined} />
        </div>
      ))}
      <div className={styles.file} hidden={open !== RULES_PAGE}>
        <CodeEditor {...text(RULES_PAGE)}>
          <RulesPreview />
        </CodeEditor>
      </div>
      {open === PICTURES && (
        <div className={styles.file}>
          <Pictures isBusy={upload.isPending} onFiles={add} />
        </div>
      )}
      <Problems check={check} />
    </section>
  );
}

/** A workbook becomes a CSV file at its first change, and its grid must keep the focus. */
function sheetKey(path: string, sheets: readonly string[]): string {
  const stem = withoutExtension(path);
  return sheets.find((it) => withoutExtension(it) === stem) === path ? stem : path;
}
