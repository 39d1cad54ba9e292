import type { ReactNode } from "react";
import styles from "./layout.module.css";

interface Props {
  title: string;
  variant: string;
  /** Controls at the far end. */
  children?: ReactNode;
}

export function GameHeading({ title, variant, children }: Props) {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      {variant && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <code className={styles.variant} tabIndex={0}>
          {variant}
        </code>
      )}
      <div className={styles.controls}>{children}</div>
    </div>
  );
}
