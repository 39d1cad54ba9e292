import { type ReactNode, useId } from "react";
import { useText } from "@/i18n/useText";
import styles from "./charts.module.css";
import { DataTable, type TableData } from "./DataTable";
import { messages } from "./messages";

interface Props {
  title: string;
  table: TableData;
  children: ReactNode;
}

/** A picture with its title, and the same figures as a table. */
export function Chart({ title, table, children }: Props) {
  const t = useText(messages);
  const titleId = useId();
  return (
    <figure className={styles.chart} aria-labelledby={titleId}>
      <figcaption id={titleId}>{title}</figcaption>
      {children}
      <details>
        <summary>{t("asTable")}</summary>
        <DataTable title={title} {...table} />
      </details>
    </figure>
  );
}

/** Charts side by side, where there is room. */
export function Charts({ children }: { children: ReactNode }) {
  return <div className={styles.charts}>{children}</div>;
}
