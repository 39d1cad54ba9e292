import type { ReactNode } from "react";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import { AuditFigures } from "../audit/AuditFigures";
import { Problems } from "../audit/Problems";
import { Tuned } from "../audit/Tuned";
import { tuningPath } from "../paths";
import { Section } from "../Section";
import { useReport } from "../useReport";
import { Command } from "./Command";
import { Differences } from "./Differences";
import { Downloads } from "./Downloads";
import { Findings } from "./Findings";
import { Items } from "./Items";
import { ItemsBeside } from "./ItemsBeside";
import { Compared, Matches } from "./Matches";
import { messages } from "./messages";
import { Ranking } from "./Ranking";
import type { Finding, PeopleReport, Summary } from "./shapes";

interface Props {
  experiment: Experiment;
  spec: Spec;
  /** What stands between the findings and the figures. */
  children: ReactNode;
}

/** A finished experiment: its findings, its figures, and how to get them again. */
export function Result({ experiment, spec, children }: Props) {
  const t = useText(messages);
  const { id, resultJson, peopleJson } = experiment;
  const { report, people } = useReport(experiment);
  // The command line can't name a game from the studio.
  const command = spec.version ? undefined : report.command;
  const toApply = spec.version > 0 && experiment.yours && (
    <Row>
      <ButtonLink tone="primary" to={tuningPath(spec.game, id)}>
        {t("toApply")}
      </ButtonLink>
    </Row>
  );
  return (
    <>
      <Section title={t("findings")}>
        {report.kind === "audit" ? (
          <Problems problems={report.findings} experiment={experiment} />
        ) : report.kind === "tune" ? (
          <Tuned tuning={report} action={toApply} />
        ) : (
          <Findings findings={report.findings} sides="rules" />
        )}
      </Section>
      {children}
      {people && <PeopleFindings people={people} />}
      {report.kind === "tournament" && <Tournament summary={report} people={people} spec={spec} />}
      {report.kind === "league" && <Ranking league={report} />}
      {report.kind === "compare" && <Compared comparison={report} variant={report.variant} />}
      {report.kind === "tune" && (
        <Compared comparison={report.confirmation} variant={report.winner} />
      )}
      {report.kind === "audit" && <AuditFigures audit={report} />}
      <Section title={t(command ? "reproduce" : "downloads")} note={command && t("reproduceNote")}>
        {command && <Command text={command} />}
        <Downloads id={id} json={resultJson} people={false} />
        {people && <Downloads id={id} json={peopleJson} people />}
      </Section>
    </>
  );
}

/** It always says how many matches were left out for stand-ins, even if none were. */
function PeopleFindings({ people }: { people: PeopleReport }) {
  const t = useText(messages);
  const findings: Finding[] = [
    ...people.findings.filter(({ kind }) => kind !== "stand_ins"),
    { kind: "stand_ins", matches: people.left_out },
  ];
  return (
    <Section title={t("people")} note={t("peopleNote")}>
      <Findings findings={findings} sides="people" />
    </Section>
  );
}

function Tournament(props: { summary: Summary; people: PeopleReport | undefined; spec: Spec }) {
  const { summary, people, spec } = props;
  const t = useText(messages);
  const bots = { summary, side: people?.enough ? t("bots") : undefined };
  const sources = people?.enough ? [{ side: t("people"), summary: people }, bots] : [bots];
  return (
    <>
      <Matches sources={sources} />
      <Items bots={bots} sources={sources} spec={spec} />
      {people?.enough && <ItemsBeside sources={sources} />}
      {people && <Differences rows={people.differences} sides="people" />}
    </>
  );
}
