import { type ReactNode, useId } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { refusals } from "@/features/chat/refusal.messages";
import { TextBox } from "@/features/chat/TextBox";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import styles from "./feedback.module.css";
import { messages } from "./messages";

interface Props {
  sending: { isPending: boolean; isSuccess: boolean; error: unknown };
  /** Whether all that is needed has been filled in. */
  complete: boolean;
  submitLabel: string;
  thanks: string;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A form for the admins, which turns into thanks once they have it. */
export function SubmissionForm(props: Props) {
  const t = useText(messages);
  const { sending } = props;
  if (sending.isSuccess) {
    return (
      <Stack>
        <Notice tone="good">{props.thanks}</Notice>
        <Button autoFocus onClick={props.onClose}>
          {t("done")}
        </Button>
      </Stack>
    );
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) props.onSubmit();
      }}
    >
      <Stack>
        {props.children}
        <ErrorNotice refusals={refusals} error={sending.error} />
        <Button type="submit" tone="primary" disabled={!props.complete}>
          {props.submitLabel}
        </Button>
      </Stack>
    </form>
  );
}

interface FieldProps {
  label: string;
  limit: number;
  value: string;
  onChange(value: string): void;
  autoFocus?: boolean;
}

export function LongField({ label, onChange, autoFocus, ...box }: FieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <TextBox
        {...box}
        id={id}
        rows={4}
        data-autofocus={autoFocus}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
