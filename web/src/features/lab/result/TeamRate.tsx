import { useText } from "@/i18n/useText";
import { Chart, Charts } from "../charts/Chart";
import { Forest } from "../charts/Forest";
import { Section } from "../Section";
import { messages } from "./messages";
import type { Source } from "./sources";
import { useWords } from "./useWords";

/** How often a game without rivals is won. Its seats and bots all have that one result. */
export function TeamRate({ sources }: { sources: Source[] }) {
  const t = useText(messages);
  const words = useWords();
  const lines = sources.flatMap(({ side, summary: { team, finished } }) => {
    if (!team) return [];
    const name = side ?? t("bots");
    const [text, range] = [words.percent(team.win_rate), words.range(team.interval)];
    return {
      row: { name, cells: [text, range, words.count(team.wins), words.count(finished)] },
      estimate: {
        label: name,
        value: team.win_rate,
        interval: team.interval,
        text,
        description: t("estimate", { name, value: text, range }),
        tone: "plain" as const,
      },
    };
  });
  if (lines.length === 0) return null;

  const columns = [t("name"), t("team"), t("interval"), t("wins"), t("finished")];
  return (
    <Section title={t("team")} note={t("teamNote")}>
      <Charts>
        <Chart title={t("matchesWon")} table={{ columns, rows: lines.map(({ row }) => row) }}>
          <Forest estimates={lines.map(({ estimate }) => estimate)} writeTick={words.percentTick} />
        </Chart>
      </Charts>
    </Section>
  );
}
