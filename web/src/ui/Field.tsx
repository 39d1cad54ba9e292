import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "@/lib/classes";
import styles from "./Field.module.css";

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  className: string | undefined;
  "aria-describedby": string | undefined;
}

function Field(props: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  const hintId = props.hint ? `${id}-hint` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      {props.children({ id, className: styles.control, "aria-describedby": hintId })}
      {hintId && <small id={hintId}>{props.hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}

export function SelectField({ label, hint, ...select }: Labelled & ComponentProps<"select">) {
  return (
    <Field label={label} hint={hint}>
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
