import { useMutation } from "@tanstack/react-query";
import type { GenericSchema } from "valibot";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { useText } from "@/i18n/useText";
import { readJson } from "@/lib/shape";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { Panel, Row } from "@/ui/Surface";
import { messages as boardMessages } from "../messages";
import { type Check, type Measurement, reports } from "../shapes";
import { sizeName } from "../words";
import { GAME } from "./plan";
import styles from "./play.module.css";
import { messages } from "./tools.messages";

function useTool<T>(tool: keyof typeof reports, shape: GenericSchema<unknown, T>) {
  const runs = useClient(RunService);
  return useMutation({
    mutationFn: async () => readJson(shape, (await runs.runTool({ game: GAME, tool })).reportJson),
  });
}

/** Measure and Self-check, which the server runs afresh at each press. */
export function Tools() {
  const t = useText(messages);
  const measure = useTool("measure", reports.measure);
  const check = useTool("check", reports.check);
  const busy = measure.isPending || check.isPending;
  return (
    <Panel className={styles.panel}>
      <h2>{t("title")}</h2>
      <p>{t("about")}</p>
      <Row>
        <Button small aria-disabled={busy} onClick={() => busy || measure.mutate()}>
          {t("measure")}
        </Button>
        <Button small aria-disabled={busy} onClick={() => busy || check.mutate()}>
          {t("check")}
        </Button>
      </Row>
      {busy && <Loading />}
      <ErrorNotice error={measure.error ?? check.error} />
      <div className={styles.advice} aria-live="polite">
        {measure.data && <Shares {...measure.data} />}
        {check.data && <Checks {...check.data} />}
      </div>
    </Panel>
  );
}

function Shares({ seed, boards, sizes }: Measurement) {
  const t = useText(messages);
  const words = useText(boardMessages);
  return (
    <table className={styles.figures}>
      <caption>{t("measured", { boards, seed })}</caption>
      <thead>
        <tr>
          <th scope="col">{words("variant.size")}</th>
          <th scope="col">{t("random")}</th>
          <th scope="col">{t("built")}</th>
          <th scope="col">{t("repairs")}</th>
        </tr>
      </thead>
      <tbody>
        {sizes.map((size) => (
          <tr key={size.name}>
            <th scope="row">{sizeName(size.name, words)}</th>
            {(["random", "built"] as const).map((kind) => {
              const { share, interval } = size[kind];
              return (
                <td key={kind}>
                  {t("share", { share })}
                  <small>
                    {t("interval", { low: interval[0] * 100, high: interval[1] * 100 })}
                  </small>
                </td>
              );
            })}
            <td>
              {t("mean", size.repairs)}
              <small>{t("max", size.repairs)}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Checks({ seed, passed, lines }: Check) {
  const t = useText(messages);
  return (
    <div>
      <p>{t.rich(passed ? "allPassed" : "someFailed", { seed })}</p>
      <ol className={styles.checks}>
        {lines.map(({ id, passed, checked, found }) => (
          <li key={id} data-outcome={passed ? "won" : "lost"}>
            <Icon name={passed ? "check" : "close"} />
            <span>
              <span className="visually-hidden">{t(passed ? "passed" : "failed")} </span>
              {t(`line.${id}`, { checked, found })}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
