import type { ReactNode } from "react";
import styles from "./charts.module.css";
import type { Tone } from "./tone";

export interface Table {
  columns: string[];
  /** Each has a name of its own in the first column, and a cell for every other. */
  rows: { name: string; cells: ReactNode[]; tone?: Tone }[];
}

export function DataTable({ title, columns, rows }: Table & { title: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className={styles.table} tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells, tone }) => (
            <tr key={name} data-tone={tone}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={columns[index + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
