import { type ComponentProps, useId } from "react";
import { useText } from "@/i18n/useText";
import styles from "./Composer.module.css";
import { messages } from "./messages";

/** Characters as the server counts them. */
export function excess(text: string, limit: number): number {
  return Math.max(0, [...text.trim()].length - limit);
}

type Props = ComponentProps<"textarea"> & { value: string; limit: number };

/** Says when its text is too long, since `maxLength` would cut a pasted one without a word. */
export function TextBox({ limit, ...textarea }: Props) {
  const t = useText(messages);
  const warningId = useId();
  const count = excess(textarea.value, limit);
  return (
    <div className={styles.box}>
      <textarea dir="auto" aria-invalid={count > 0} aria-describedby={warningId} {...textarea} />
      <small id={warningId} aria-live="polite">
        {count > 0 && t("tooLong", { count })}
      </small>
    </div>
  );
}
