import { useText } from "@/i18n/useText";
import { Chart, Charts } from "../charts/Chart";
import { Forest } from "../charts/Forest";
import { toneOfChange, withSign } from "../charts/tone";
import { Section } from "../Section";
import { messages } from "./messages";
import { onSide, type Source } from "./sources";
import { useEstimate } from "./useEstimate";
import { useWords } from "./useWords";

/** Each role against the fair share, in a game that has roles. */
export function Roles({ sources }: { sources: Source[] }) {
  const t = useText(messages);
  const words = useWords();
  const describe = useEstimate();
  const roles = sources
    .flatMap((source) =>
      source.summary.roles.map((role, index) => ({
        ...role,
        index,
        label: onSide(role.name, source),
        text: words.percent(role.mean_score),
        range: words.range(role.score_interval),
        tone: toneOfChange(role.mean_score - role.fair_share, role.significant),
      })),
    )
    .filter(({ matches }) => matches > 0)
    .sort((a, b) => a.index - b.index);
  const fairShare = roles[0]?.fair_share;
  if (fairShare === undefined) return null;

  const columns = [t("name"), t("score"), t("interval"), t("finished")];
  const rows = roles.map(({ label, tone, text, range, matches }) => ({
    name: label,
    tone,
    cells: [withSign(tone, text), range, words.count(matches)],
  }));
  const estimates = roles.map(({ label, tone, text, range, ...role }) => ({
    label,
    value: role.mean_score,
    interval: role.score_interval,
    text,
    description: describe(label, text, range, role.significant),
    tone,
  }));
  return (
    <Section title={t("roles")} note={t("rolesNote", { fair: words.percent(fairShare) })}>
      <Charts>
        <Chart title={t("byRole")} table={{ columns, rows }}>
          <Forest estimates={estimates} reference={fairShare} writeTick={words.percentTick} />
        </Chart>
      </Charts>
    </Section>
  );
}
