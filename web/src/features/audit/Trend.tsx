import { useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { type Experiment, ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { readJson } from "@/lib/shape";
import { SelectField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Chart, Charts } from "../lab/charts/Chart";
import { Forest } from "../lab/charts/Forest";
import { Refusal } from "../lab/Refusal";
import { auditShape } from "../lab/result/shapes";
import { useEstimate } from "../lab/result/useEstimate";
import { useWords } from "../lab/result/useWords";
import { Section } from "../lab/Section";
import { useVersions } from "../lab/useVersions";
import {
  FIGURES,
  type Figure,
  fairShareOf,
  latestAudits,
  type Point,
  playerCounts,
  pointsOf,
} from "./figures";
import { messages } from "./messages";

/** Counts need whole ticks, and a rating its whole scale. */
const SCALES: Partial<Record<Figure | "fun", number[]>> = { faults: [5], fun: [1, 5] };

/** How the audits' main figures, and the players' fun, have moved from version to version. */
export function Trend({ gameId, audits: all }: { gameId: string; audits: Experiment[] }) {
  const t = useText(messages);
  const client = useClient(ExperimentService);
  const reads = useQueries({
    queries: latestAudits(all).map(({ id, spec }) => ({
      queryKey: ["audit", id],
      staleTime: Number.POSITIVE_INFINITY,
      async queryFn() {
        const { experiment } = await client.getExperiment({ id });
        return {
          version: spec?.version ?? 0,
          audit: readJson(auditShape, experiment?.resultJson ?? ""),
        };
      },
    })),
  });
  const fun = (useVersions(gameId).data ?? [])
    .flatMap(({ number, ratings }) =>
      ratings?.fun ? [{ version: number, value: ratings.fun }] : [],
    )
    .toReversed();
  const [chosen, setChosen] = useState<number>();
  if (reads.length === 0 && fun.length === 0) return null;

  const audits = reads.flatMap(({ data }) => data ?? []);
  const counts = playerCounts(audits);
  const players = chosen ?? counts.find((count) => count > 1) ?? 1;
  const fairShare = fairShareOf(audits, players);
  const hasSeveral = new Set(audits.map(({ version }) => version)).size > 1;
  const failed = reads.find(({ error }) => error);
  return (
    <Section
      title={t("trend")}
      note={audits.length > 0 ? t(hasSeveral ? "trendNote" : "trendOfOne") : undefined}
    >
      <Refusal error={failed?.error} onRetry={failed?.refetch} />
      {counts.length > 1 && (
        <Row>
          <SelectField
            label={t("players")}
            value={players}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
        </Row>
      )}
      <Charts>
        {FIGURES.map((figure) => (
          <TrendChart
            key={figure}
            figure={figure}
            points={pointsOf(audits, figure, players)}
            fairShare={fairShare}
          />
        ))}
        <TrendChart figure="fun" points={fun} />
      </Charts>
    </Section>
  );
}

function TrendChart(props: {
  figure: Figure | "fun";
  points: Point[];
  fairShare?: number | undefined;
}) {
  const { figure, points, fairShare } = props;
  const t = useText(messages);
  const words = useWords();
  const describe = useEstimate();
  if (points.length === 0) return null;
  const rate = { write: words.percent, tick: words.percentTick };
  const { write, tick, reference } = {
    firstSeat: { ...rate, reference: fairShare },
    team: { ...rate, reference: undefined },
    luck: { ...rate, reference: undefined },
    length: { write: words.decimal, tick: words.count, reference: 0 },
    faults: { write: words.count, tick: words.count, reference: 0 },
    fun: { write: words.decimal, tick: words.count, reference: 3 },
  }[figure];
  const estimates = points.map(({ version, value, interval }) => {
    const [label, text] = [t("version", { version }), write(value)];
    const range = interval && words.range(interval);
    const description = range ? describe(label, text, range) : `${label}: ${text}`;
    return {
      label,
      value,
      text,
      range,
      description,
      tone: "plain",
      interval: interval ?? [value, value],
    } as const;
  });
  const title = t(`figure.${figure}`);
  const rows = estimates.map(({ label, text, range }) => ({
    name: label,
    cells: [range ? `${text} (${range})` : text],
  }));
  return (
    <Chart title={title} table={{ columns: [t("versionColumn"), title], rows }}>
      <Forest
        estimates={estimates}
        reference={reference}
        atLeast={SCALES[figure]}
        writeTick={tick}
      />
    </Chart>
  );
}
