import type { ReactNode } from "react";
import { useMediaQuery } from "@/lib/useMediaQuery";
import styles from "./charts.module.css";
import type { Tone } from "./tone";

/** It has a name of its own in the first column, and a cell for every other. */
interface Row {
  name: string;
  cells: ReactNode[];
  tone?: Tone;
}

export interface TableData {
  columns: string[];
  rows: Row[];
}

const MOST_COLUMNS_ON_A_PHONE = 3;

/** Where its columns don't fit, each row heads a group that has a line for each cell. */
export function DataTable({ title, columns, rows }: TableData & { title: string }) {
  const isPhone = useMediaQuery("(width < 40rem)");
  if (!isPhone || columns.length <= MOST_COLUMNS_ON_A_PHONE) {
    return <GroupedTable title={title} columns={columns} groups={[{ heading: "", rows }]} />;
  }
  const groups = rows.map(({ name, cells, tone }) => ({
    heading: name,
    rows: cells.map((cell, index) => ({
      name: columns[index + 1] ?? "",
      cells: [cell],
      // The first cell is the one that the tone is about.
      tone: index === 0 ? tone : undefined,
    })),
  }));
  return <GroupedTable title={title} groups={groups} />;
}

interface GroupedProps {
  title: string;
  /** Rows that have a single cell need none. */
  columns?: string[];
  groups: { heading: string; rows: Row[] }[];
}

export function GroupedTable({ title, columns, groups }: GroupedProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={styles.table} tabIndex={0}>
      <table aria-label={title}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        {[...groups.entries()].map(([place, { heading, rows }]) => (
          <tbody key={place}>
            {heading && (
              <tr>
                <th scope="rowgroup" colSpan={columns?.length ?? 2}>
                  {heading}
                </th>
              </tr>
            )}
            {[...rows.entries()].map(([line, { name, cells, tone }]) => (
              <tr key={line} data-tone={tone}>
                <th scope="row">{name}</th>
                {cells.map((cell, index) => (
                  <td key={columns?.[index + 1] ?? name}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
