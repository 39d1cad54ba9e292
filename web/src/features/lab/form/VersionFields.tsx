import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { useVersions, versionLabel } from "../useVersions";
import type { Draft } from "./draft";
import styles from "./form.module.css";
import { messages } from "./messages";

/** Which version of a game from the studio to study, and in a comparison which to subtract. */
export function VersionFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }) {
  const t = useText(messages);
  const versions = useVersions(draft.game.id).data;
  if (!versions) return null;
  const fields =
    draft.kind === "compare" ? (["version", "baseVersion"] as const) : (["version"] as const);
  return (
    <div className={styles.roomyPair}>
      {fields.map((field) => (
        <SelectField
          key={field}
          label={t(field)}
          value={draft[field]}
          onChange={({ target }) => onChange({ ...draft, [field]: Number(target.value) })}
        >
          <option value={0}>{t(`${field}.0`)}</option>
          {versions.map((version) => (
            <option key={version.number} value={version.number}>
              {versionLabel(version)}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}
