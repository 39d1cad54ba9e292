import { messages as gameMessages } from "@/games/messages";
import { levelName } from "@/games/wording";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { SelectField, TextField } from "@/ui/Field";
import { Form } from "../../admin/Form";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import type { TrialState } from "./trial";
import styles from "./try.module.css";

/** What is seldom changed: the bots' level, and the variant and seed of the deal. */
export function Settings({ state: { level, variant, seed } }: { state: TrialState }) {
  const t = useText(messages);
  const gameWords = useText(gameMessages);
  const { trial, preview } = useWorkspace();
  const [option] = Object.entries(preview?.design.sheet.options ?? {});
  return (
    <Disclosure title={t("settings")}>
      <Form
        className={styles.settings}
        resetKey={`${seed} ${variant}`}
        onSubmit={(fields) =>
          trial.deal({ variant: fields("variant"), seed: BigInt(fields("seed")) })
        }
      >
        <SelectField
          label={t("level")}
          value={level}
          onChange={({ target }) => trial.set({ level: target.value })}
        >
          {(preview?.levels ?? [level]).map((it) => (
            <option key={it} value={it}>
              {levelName(it, gameWords)}
            </option>
          ))}
        </SelectField>
        <TextField
          name="variant"
          label={t("variant")}
          placeholder={option?.join("=")}
          defaultValue={variant}
        />
        <TextField
          name="seed"
          label={t("seed")}
          required
          inputMode="numeric"
          pattern="\d{1,19}"
          defaultValue={`${seed}`}
        />
        <Button type="submit">{t("dealThis")}</Button>
      </Form>
    </Disclosure>
  );
}
