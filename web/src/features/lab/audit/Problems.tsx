import { useMemo } from "react";
import type { Experiment, NextSteps, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { readJson } from "@/lib/shape";
import { Button, ButtonLink } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import { cardPath, matchPath } from "../../studio/paths";
import { SIGNS } from "../charts/tone";
import { useCreateExperiment } from "../form/useCreateExperiment";
import { Refusal } from "../Refusal";
import { Command } from "../result/Command";
import { type Problem, problemsShape } from "../result/shapes";
import { Section } from "../Section";
import { addedSettings } from "../variants/changes";
import styles from "./audit.module.css";
import { headline } from "./headline";
import { messages } from "./messages";

/** What a running audit has found with the numbers of players that are done. */
export function FindingsSoFar({ experiment }: { experiment: Experiment }) {
  const t = useText(messages);
  const { findingsJson } = experiment;
  const problems = useMemo(() => readJson(problemsShape, findingsJson), [findingsJson]);
  return (
    <Section title={t("soFar")} note={t("soFarNote")}>
      <Problems problems={problems} experiment={experiment} />
    </Section>
  );
}

/** An audit's findings, the worst first, each with what can be done about it. */
export function Problems(props: { problems: Problem[]; experiment: Experiment }) {
  const { problems, experiment } = props;
  const t = useText(messages);
  if (problems.length === 0) return <p>{t("none")}</p>;
  return (
    <ol className={styles.problems}>
      {problems.map((problem, place) => (
        <li key={problem.text} data-confirmed={problem.confirmed}>
          <h3>
            {problem.direction && (
              <span aria-hidden="true">
                {SIGNS[problem.direction === "strong" ? "high" : "low"]}{" "}
              </span>
            )}
            {headline(problem, t)}
          </h3>
          <small>
            {t(problem.confirmed ? "confirmed" : "unconfirmed")} ·{" "}
            {t("players", { counts: t.intl.formatList(problem.player_counts.map(String)) })}
          </small>
          <p lang="en">{problem.text}</p>
          <Steps problem={problem} experiment={experiment} steps={experiment.nextSteps[place]} />
        </li>
      ))}
    </ol>
  );
}

function Steps(props: { problem: Problem; experiment: Experiment; steps: NextSteps | undefined }) {
  const { problem, experiment, steps } = props;
  const t = useText(messages);
  const { game = "", version = 0, variant = "" } = experiment.spec ?? {};
  const { example, test } = steps ?? {};
  // The sheet and the table are in the studio, which shows a game only to its designer.
  const isOwn = version > 0 && experiment.yours;
  return (
    <>
      <Row>
        {isOwn && problem.id && (
          <ButtonLink small icon="pencil" to={cardPath(game, problem.id)}>
            {t("toCard")}
          </ButtonLink>
        )}
        {isOwn && example && (
          <ButtonLink
            small
            icon="eye"
            to={matchPath(game, {
              version,
              variant,
              seats: example.players,
              seed: `${example.seed}`,
              moves: example.moves,
              at: example.position,
            })}
          >
            {t("toMatch")}
          </ButtonLink>
        )}
        {test && (isOwn || !version) && <TestButton test={test} />}
      </Row>
      {problem.command && !version && (
        <details>
          <summary>{t("command")}</summary>
          <Command text={problem.command} />
        </details>
      )}
    </>
  );
}

function TestButton({ test }: { test: Spec }) {
  const t = useText(messages);
  const creating = useCreateExperiment();
  const isSearch = test.kind === "tune";
  const change = isSearch ? test.ranges.join(";") : addedSettings(test.variant, test.base);
  return (
    <>
      <Button
        small
        icon="sliders"
        disabled={creating.isPending}
        onClick={() => creating.mutate({ spec: test, fit: true })}
      >
        {change ? t(isSearch ? "search" : "test", { change }) : t("testStandard")}
      </Button>
      <Refusal error={creating.error} />
    </>
  );
}
