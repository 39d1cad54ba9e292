import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "@/lib/classes";
import styles from "./Field.module.css";

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
  /** What is wrong with the value. It takes the hint's place. */
  error?: string;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  "aria-describedby": string | undefined;
  "aria-invalid"?: true;
}

function Field(props: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  const hintId = props.hint || props.error ? `${id}-hint` : undefined;
  const invalid = props.error ? ({ "aria-invalid": true } as const) : {};
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      {props.children({ id, className: styles.control, "aria-describedby": hintId, ...invalid })}
      {props.error && (
        <small id={hintId} role="alert" className={styles.error}>
          {props.error}
        </small>
      )}
      {props.hint && !props.error && <small id={hintId}>{props.hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, error, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}

export function SelectField({
  label,
  hint,
  error,
  ...select
}: Labelled & ComponentProps<"select">) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  );
}

/** A select with no visible label. Give it an `aria-label`. */
export function Select({ className, ...select }: ComponentProps<"select">) {
  return <select {...select} className={classes(styles.control, className)} />;
}

export function CheckField({ label, ...input }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}
