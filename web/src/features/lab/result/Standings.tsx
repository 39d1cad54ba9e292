import { useText } from "@/i18n/useText";
import { Chart, Charts } from "../charts/Chart";
import { Forest } from "../charts/Forest";
import { toneOfChange, withSign } from "../charts/tone";
import { Section } from "../Section";
import { messages } from "./messages";
import { onSide, type Source } from "./sources";
import { useEstimate } from "./useEstimate";
import { useWords } from "./useWords";

/** Seats and bots against the fair share. */
export function Standings({ sources, fairShare }: { sources: Source[]; fairShare: number }) {
  const t = useText(messages);
  const words = useWords();
  return (
    <Section title={t("standings")} note={t("standingsNote", { fair: words.percent(fairShare) })}>
      <Charts>
        <StandingsChart of="seats" sources={sources} fairShare={fairShare} />
        <StandingsChart of="bots" sources={sources} fairShare={fairShare} />
      </Charts>
      <div>
        {sources.map(({ side, summary: { finished, draws } }) => (
          <p key={side ?? ""}>
            {side && <b>{side} · </b>}
            {t("drawn", { finished, draws })}
          </p>
        ))}
      </div>
    </Section>
  );
}

function StandingsChart(props: { of: "seats" | "bots"; sources: Source[]; fairShare: number }) {
  const { of, sources, fairShare } = props;
  const t = useText(messages);
  const words = useWords();
  const describe = useEstimate();
  const several = sources.filter(({ summary }) => summary[of].length > 0).length > 1;
  const label = several ? onSide : (name: string) => name;
  const standings = sources
    .flatMap((source) =>
      source.summary[of].map((standing, index) => ({
        ...standing,
        index,
        name: label(of === "seats" ? words.seat(index) : standing.name, source),
        score: words.percent(standing.mean_score),
        range: words.range(standing.score_interval),
        tone: toneOfChange(standing.mean_score - fairShare, standing.significant),
      })),
    )
    .sort((a, b) => a.index - b.index);

  const columns = [t("name"), t("score"), t("interval"), t("wins"), t("winRate")];
  const rows = standings.map(({ name, tone, score, range, wins, win_rate, interval }) => {
    const rate = `${words.percent(win_rate)} (${words.range(interval)})`;
    return { name, tone, cells: [withSign(tone, score), range, words.count(wins), rate] };
  });
  const estimates = standings.map((standing) => ({
    label: standing.name,
    value: standing.mean_score,
    interval: standing.score_interval,
    text: standing.score,
    description: describe(standing.name, standing.score, standing.range, standing.significant),
    tone: standing.tone,
  }));
  return (
    <Chart title={t(of)} table={{ columns, rows }}>
      <Forest estimates={estimates} reference={fairShare} writeTick={words.percentTick} />
    </Chart>
  );
}
