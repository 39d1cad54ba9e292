import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { SelectField, TextField } from "@/ui/Field";
import { Form } from "../Form";
import styles from "./figures.module.css";
import { messages } from "./messages";
import { type Period, PRESETS } from "./period";

interface Props {
  period: Period & { preset?: number };
  /** Takes the query that `readPeriod` reads. */
  onChange(query: Record<string, string>): void;
}

export function PeriodPicker({ period: { from, to, preset }, onChange }: Props) {
  const t = useText(messages);
  return (
    <div className={styles.period}>
      <SelectField
        label={t("period")}
        value={preset ?? ""}
        onChange={({ target }) => onChange(target.value ? { days: target.value } : { from, to })}
      >
        {PRESETS.map((days) => (
          <option key={days} value={days}>
            {t("lastDays", { days })}
          </option>
        ))}
        <option value="">{t("custom")}</option>
      </SelectField>
      {!preset && (
        <Form
          className={styles.period}
          resetKey={from + to}
          onSubmit={(fields) => onChange({ from: fields("from"), to: fields("to") })}
        >
          <TextField required type="date" name="from" label={t("from")} defaultValue={from} />
          <TextField required type="date" name="to" label={t("to")} defaultValue={to} />
          <Button type="submit">{t("show")}</Button>
        </Form>
      )}
    </div>
  );
}
