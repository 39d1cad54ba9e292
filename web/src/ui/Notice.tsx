import type { ReactNode } from "react";
import { classes } from "@/lib/classes";
import { Icon } from "./Icon";
import styles from "./Notice.module.css";

const ICONS = { info: "info", good: "check", bad: "warning" } as const;

interface Props {
  tone?: keyof typeof ICONS;
  /** A button, such as "Try again". */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: Props) {
  return (
    <div
      className={classes(styles.notice, styles[tone])}
      role={tone === "bad" ? "alert" : "status"}
    >
      <Icon name={ICONS[tone]} />
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
