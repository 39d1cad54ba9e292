import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useDescription } from "@/games/useDescription";
import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { DataTable } from "../../lab/charts/DataTable";
import { Followed } from "../../lab/Followed";
import { leagueSeats, peopleSpec, seatCounts } from "../../lab/form/draft";
import { useOrder } from "../../lab/form/useCreateExperiment";
import { experimentPath } from "../../lab/paths";
import { Refusal } from "../../lab/Refusal";
import type { Summary } from "../../lab/result/shapes";
import { useWords } from "../../lab/result/useWords";
import { Section } from "../../lab/Section";
import { isUnderWay } from "../../lab/status";
import { useMyExperiments } from "../../lab/useMyExperiments";
import { useReport } from "../../lab/useReport";
import { messages } from "./messages";
import type { Tested } from "./Notes";
import styles from "./tab.module.css";

/** The main figures of people's matches under one version, beside those of bots. */
export function Figures({ game: id, version }: Tested) {
  const { game, error, refetch } = useDescription(id, version.rulesVersion);
  if (!game) return <Refusal error={error} onRetry={refetch} />;
  return <Counting game={game} version={version.number} />;
}

function Counting({ game, version }: { game: Game; version: number }) {
  const t = useText(messages);
  const order = useOrder();
  const [chosen, setChosen] = useState<number>();
  const experiments = useMyExperiments({ game: game.id, version }).data ?? [];
  const reports = experiments.filter(({ spec }) => spec?.people && !spec.variant);
  const seats = chosen ?? reports[0]?.spec?.players ?? leagueSeats(game)[0] ?? 1;
  const last = reports.find(({ spec }) => spec?.players === seats);
  const counting = useMutation({
    mutationFn: () => order({ spec: { ...peopleSpec(game, "", seats), version }, fit: true }),
  });
  const isBusy = counting.isPending || (!!last && isUnderWay(last));
  return (
    <Section title={t("figures")} note={t("figuresNote")}>
      <div className={styles.order}>
        {game.maxSeats > game.minSeats && (
          <SelectField
            label={t("players")}
            value={seats}
            onChange={({ target }) => setChosen(Number(target.value))}
          >
            {seatCounts(game).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
        )}
        <Button icon="people" aria-disabled={isBusy} onClick={() => isBusy || counting.mutate()}>
          {t(last ? "countAgain" : "count")}
        </Button>
      </div>
      <Refusal error={counting.error} />
      {last && (
        <Followed key={last.id} id={last.id}>
          {(experiment) => <SideBySide experiment={experiment} />}
        </Followed>
      )}
    </Section>
  );
}

function SideBySide({ experiment }: { experiment: Experiment }) {
  const t = useText(messages);
  const words = useWords();
  const { report: bots, people } = useReport(experiment);
  if (bots.kind !== "tournament" || !people) return null;
  const row = (name: string, read: (side: Summary) => string | null | undefined) => ({
    name,
    cells: [people, bots].map((side) => (side.finished > 0 && read(side)) || "–"),
  });
  const wins = bots.team
    ? [row(t("won"), ({ team }) => words.percent(team?.win_rate))]
    : [
        ...bots.seats.map((_, seat) =>
          row(t("score", { seat: seat + 1 }), ({ seats }) =>
            words.percent(seats[seat]?.mean_score),
          ),
        ),
        row(t("draws"), ({ draws, finished }) => words.percent(draws / finished)),
      ];
  const rows = [
    { name: t("matches"), cells: [people, bots].map(({ finished }) => words.count(finished)) },
    ...wins,
    row(t("length"), ({ length }) => length && words.decimal(length.mean)),
    ...(bots.points
      ? [row(t("points"), ({ points }) => points && words.decimal(points.all.mean))]
      : []),
  ];
  const { createTime, id } = experiment;
  return (
    <>
      <DataTable title={t("figures")} columns={[t("figure"), t("people"), t("bots")]} rows={rows} />
      {!people.enough && <Notice>{t("tooFew")}</Notice>}
      <Row>
        <ButtonLink small to={experimentPath(id)}>
          {t("report")}
        </ButtonLink>
        <small>{createTime && t.intl.formatDateAndTime(timestampDate(createTime))}</small>
      </Row>
    </>
  );
}
