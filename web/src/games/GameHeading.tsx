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
      {variant && <code className={styles.variant}>{variant}</code>}
      <div className={styles.controls}>{children}</div>
    </div>
  );
}
