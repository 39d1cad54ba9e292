import { type ReactNode, useMemo } from "react";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { readJson } from "@/lib/shape";
import { Section } from "../Section";
import { messages as variantMessages } from "../variants/messages";
import { Command } from "./Command";
import { Differences } from "./Differences";
import { Downloads } from "./Downloads";
import { Findings, WordedFindings } from "./Findings";
import { Items } from "./Items";
import { ItemsBeside } from "./ItemsBeside";
import { messages } from "./messages";
import { Ranking } from "./Ranking";
import { Roles } from "./Roles";
import { Spreads } from "./Spreads";
import { Standings } from "./Standings";
import {
  type Comparison,
  type Finding,
  type PeopleReport,
  peopleShape,
  reportShape,
  type Summary,
} from "./shapes";
import type { Source } from "./sources";
import { TeamRate } from "./TeamRate";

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
  const report = useMemo(() => readJson(reportShape, resultJson), [resultJson]);
  const people = useMemo(
    () => (peopleJson ? readJson(peopleShape, peopleJson) : undefined),
    [peopleJson],
  );
  return (
    <>
      <Section title={t("findings")}>
        {report.kind === "tune" || report.kind === "audit" ? (
          <WordedFindings findings={report.findings} />
        ) : (
          <Findings findings={report.findings} sides="rules" />
        )}
      </Section>
      {children}
      {people && <PeopleFindings people={people} />}
      {report.kind === "tournament" && <Tournament summary={report} people={people} spec={spec} />}
      {report.kind === "league" && <Ranking league={report} />}
      {report.kind === "compare" && <Compared comparison={report} variant={report.variant} />}
      <Section title={t("reproduce")} note={t("reproduceNote")}>
        <Command text={report.command} />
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

function Compared({ comparison, variant }: { comparison: Comparison; variant: string }) {
  const t = useText(messages);
  const standard = useText(variantMessages)("standard");
  const { differences, base, finished, variant_summary, base_summary } = comparison;
  const about = { variant: variant || standard, base: base || standard, deals: finished };
  return (
    <>
      <Differences rows={differences} sides="rules" about={about} />
      <Matches
        sources={[
          { side: t("variant"), summary: variant_summary },
          { side: t("base"), summary: base_summary },
        ]}
      />
    </>
  );
}

/** A source whose matches were all cut off has no figures. */
function Matches({ sources }: { sources: Source[] }) {
  const played = sources.filter(({ summary }) => summary.finished > 0);
  if (!played[0]) return null;
  const rivals = played.filter(({ summary }) => !summary.team);
  return (
    <>
      <TeamRate sources={played} />
      {rivals[0] && <Standings sources={rivals} fairShare={rivals[0].summary.fair_share} />}
      <Roles sources={played} />
      <Spreads sources={played} />
    </>
  );
}
