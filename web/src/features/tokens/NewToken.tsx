import { useMutation } from "@tanstack/react-query";
import { Scope } from "@/gen/parlour/common/v1/scope_pb";
import { useText } from "@/i18n/useText";
import { copyText } from "@/lib/copyText";
import { Button } from "@/ui/Button";
import { CheckField, SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import type { Fields } from "../admin/Form";
import { messages } from "./messages";
import { SCOPES } from "./scopes";
import styles from "./tokens.module.css";

const LONGEST_NAME = 32;
const LIFETIMES = [7, 30, 90, 365];
const USUAL_DAYS = 30;

/** What `TokenFields` holds, as a request. */
export function requestFrom(fields: Fields) {
  const scopes = SCOPES.filter(fields).map((name) => Scope[name]);
  return { name: fields("name"), scopes, days: Number(fields("days")) };
}

export function TokenFields() {
  const t = useText(messages);
  return (
    <>
      <TextField
        data-autofocus
        required
        name="name"
        label={t("name")}
        hint={t("nameHint")}
        maxLength={LONGEST_NAME}
      />
      <fieldset className={styles.scopes}>
        <legend>{t("may")}</legend>
        {SCOPES.map((name) => (
          <CheckField
            key={name}
            name={name}
            // Every token may read.
            defaultChecked={name === "READ"}
            disabled={name === "READ"}
            label={
              <span>
                <strong>{t(name)}:</strong> {t(`about${name}`)}
              </span>
            }
          />
        ))}
      </fieldset>
      <SelectField name="days" label={t("lasts")} defaultValue={USUAL_DAYS}>
        {LIFETIMES.map((days) => (
          <option key={days} value={days}>
            {t("days", { days })}
          </option>
        ))}
      </SelectField>
    </>
  );
}

export function Secret({ secret, onDone }: { secret: string; onDone(): void }) {
  const t = useText(messages);
  const copying = useMutation({ mutationFn: () => copyText(secret) });
  return (
    <Stack>
      <Notice tone="good">{t("once")}</Notice>
      <TextField
        readOnly
        label={t("secret")}
        value={secret}
        onFocus={({ target }) => target.select()}
      />
      <Row>
        <Button small tone="primary" aria-live="polite" onClick={() => copying.mutate()}>
          {t(copying.data ? "copied" : "copy")}
        </Button>
        <Button small onClick={onDone}>
          {t("done")}
        </Button>
      </Row>
    </Stack>
  );
}
