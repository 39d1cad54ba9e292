import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { reasonOf } from "@/api/errors";
import { explain } from "@/api/explain";
import { messages as sharedMessages } from "@/api/messages";
import { hasKey, type Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { CheckField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { FIELDS, type FieldKind, type FieldName } from "./fields";
import { messages } from "./form.messages";

interface Props<Name extends FieldName> {
  fields: readonly Name[];
  submitLabel: string;
  tone?: "primary" | "plain" | "danger";
  /** A text that it returns is shown as the form's success, and the fields are then emptied. */
  submit(values: Record<Name, string>): Promise<unknown>;
  /** Words for refusals that are no field's fault, in place of the usual ones. */
  refusals?: Messages;
  children?: ReactNode;
}

const kindOf = (name: FieldName): FieldKind => FIELDS[name];

/** A form whose refusals appear at the field that caused them, which then gets the focus. */
export function AccountForm<Name extends FieldName>(props: Props<Name>) {
  const { fields, submitLabel, tone = "primary", submit, refusals = messages, children } = props;
  const t = useText(messages);
  const form = useRef<HTMLFormElement>(null);
  const [missing, setMissing] = useState<Name[]>([]);
  const [revealed, setRevealed] = useState(false);

  const input = (name?: Name) => form.current?.querySelector<HTMLInputElement>(`[name=${name}]`);
  const fieldAtFault = (error: unknown) =>
    fields.find((name) => kindOf(name).faults.includes(reasonOf(error) ?? ""));
  const sending = useMutation({
    mutationFn: submit,
    // The cache would keep the password.
    gcTime: 0,
    onSuccess: () => form.current?.reset(),
    onError: (error) => input(fieldAtFault(error))?.focus(),
  });
  const faulty = fieldAtFault(sending.error);
  const fault = useWords(sending.error);

  function send() {
    if (sending.isPending) return;
    sending.reset();
    const values = fields.map((name) => [name, input(name)?.value ?? ""] as const);
    const empty = values.flatMap(([name, value]) => (value ? [] : [name]));
    setMissing(empty);
    if (empty.length > 0) input(empty[0])?.focus();
    else sending.mutate(Object.fromEntries(values) as Record<Name, string>);
  }

  function clearError(name: Name) {
    setMissing(missing.filter((other) => other !== name));
    if (name === faulty) sending.reset();
  }

  return (
    <form
      ref={form}
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <Stack>
        {children}
        {fields.map((name) => (
          <Input
            key={name}
            name={name}
            revealed={revealed}
            error={missing.includes(name) ? t("missing") : name === faulty ? fault : undefined}
            onChange={() => clearError(name)}
          />
        ))}
        {fields.some((name) => kindOf(name).autoComplete === "new-password") && (
          <CheckField
            label={t("reveal")}
            checked={revealed}
            onChange={() => setRevealed(!revealed)}
          />
        )}
        {!faulty && <ErrorNotice error={sending.error} refusals={refusals} />}
        {typeof sending.data === "string" && <Notice tone="good">{sending.data}</Notice>}
        <Button type="submit" tone={tone} aria-disabled={sending.isPending}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}

function useWords(error: unknown): string | undefined {
  const t = useText(messages);
  const shared = useText(sharedMessages);
  const reason = reasonOf(error);
  return reason && (hasKey(messages, reason) ? t(reason) : shared(explain(error).key));
}

interface InputProps {
  name: FieldName;
  revealed: boolean;
  error: string | undefined;
  onChange(): void;
}

function Input({ revealed, ...input }: InputProps) {
  const t = useText(messages);
  const { label, hint, type, autoComplete } = kindOf(input.name);
  return (
    <TextField
      {...input}
      required
      label={t(label)}
      hint={hint && t(hint)}
      type={type === "password" && revealed ? "text" : type}
      autoComplete={autoComplete}
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}
