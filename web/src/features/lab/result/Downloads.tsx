import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { Button } from "@/ui/Button";
import { Select } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Refusal } from "../Refusal";
import { messages } from "./messages";
import styles from "./result.module.css";

/** Every report has this table of one row, so it is the cheapest way to learn the others' names. */
const SMALLEST_TABLE = "report";

interface Props {
  id: string;
  json: string;
  /** Whether this is the report on people's matches. */
  people: boolean;
}

/** One report as JSON, and all or one of its tables as CSV. */
export function Downloads({ id, json, people }: Props) {
  const t = useText(messages);
  const client = useClient(ExperimentService);
  const [table, setTable] = useState("");
  const stem = people ? `${id}-people` : id;
  const { data: tables = [] } = useQuery({
    queryKey: ["experiment tables", id, people],
    queryFn: async () =>
      (await client.exportExperiment({ id, people, table: SMALLEST_TABLE })).tables,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const exporting = useMutation({
    async mutationFn() {
      const { csv } = await client.exportExperiment({ id, people, table });
      saveFile(`${stem}${table && `-${table}`}.csv`, new Blob([csv], { type: "text/csv" }));
    },
  });
  // The file ends in a line break, as the command line's output does.
  const saveJson = () =>
    saveFile(`${stem}.json`, new Blob([json, "\n"], { type: "application/json" }));
  return (
    <>
      <Row>
        <Button onClick={saveJson}>{t(people ? "downloadPeople" : "download")}</Button>
        <div className={styles.csv}>
          <Button disabled={exporting.isPending} onClick={() => exporting.mutate()}>
            {t(people ? "csvPeople" : "csv")}
          </Button>
          <Select
            aria-label={t(people ? "tablePeople" : "table")}
            value={table}
            onChange={({ target }) => setTable(target.value)}
          >
            <option value="">{t("allTables")}</option>
            {tables.map((name) => (
              <option key={name} lang="en">
                {name}
              </option>
            ))}
          </Select>
        </div>
      </Row>
      <Refusal error={exporting.error} />
    </>
  );
}
