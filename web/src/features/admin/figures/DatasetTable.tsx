import { useState } from "react";
import { GameName } from "@/games/GameName";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { Button } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import { PlayerLink } from "../Parts";
import { Day } from "./Charts";
import { toCsv } from "./csv";
import { type Dataset, keyOf, type Subject } from "./datasets";
import styles from "./figures.module.css";
import { messages } from "./messages";
import type { Period } from "./period";
import { formatValue } from "./scale";

const ABSENT = "–";

interface Props {
  dataset: Dataset;
  title: string;
  /** The file is named after these two. */
  id: string;
  period: Period;
  /** Under a chart, the table waits to be asked for. */
  folded?: boolean;
}

/** A dataset as a table, and as a file to download. */
export function DatasetTable({ dataset, title, id, period, folded }: Props) {
  const t = useText(messages);
  const [open, setOpen] = useState(!folded);
  const download = () => {
    const file = new Blob([toCsv(dataset, t)], { type: "text/csv;charset=utf-8" });
    saveFile(`${id}_${period.from}_${period.to}.csv`, file);
  };
  return (
    <>
      <Row>
        {folded && (
          <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
            {t(open ? "hideTable" : "showTable")}
          </Button>
        )}
        <Button small onClick={download}>
          {t("download")}
        </Button>
      </Row>
      {open && <DatasetRows dataset={dataset} title={title} />}
    </>
  );
}

function DatasetRows({ dataset, title }: { dataset: Dataset; title: string }) {
  const t = useText(messages);
  const rows = dataset.subject === "day" ? [...dataset.rows].reverse() : dataset.rows;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.table} tabIndex={0} aria-label={t("tableOf", { title })}>
      <table>
        <thead>
          <tr>
            {[dataset.subject, ...dataset.columns.map(({ heading }) => heading)].map((heading) => (
              <th key={heading} scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              <th scope="row">
                <SubjectName subject={row.subject} />
              </th>
              {dataset.columns.map(({ heading, unit }, index) => {
                const value = row.values[index];
                return (
                  <td key={heading}>
                    {value === undefined ? ABSENT : formatValue(value, unit, t.intl.locale)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function SubjectName({ subject }: { subject: Subject }) {
  if ("day" in subject) return <Day day={subject.day} year="numeric" />;
  return "game" in subject ? <GameName id={subject.game} /> : <PlayerLink {...subject} />;
}
