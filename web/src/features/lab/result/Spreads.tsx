import { useText } from "@/i18n/useText";
import { Chart, Charts } from "../charts/Chart";
import { Histogram } from "../charts/Histogram";
import { Section } from "../Section";
import { messages } from "./messages";
import type { Distribution, Summary } from "./shapes";
import { onSide, type Source } from "./sources";
import { useWords } from "./useWords";

const FIGURES = ["moves", "all", "winner", "margin"] as const;

const spreadOf = ({ length, points }: Summary, figure: (typeof FIGURES)[number]) =>
  figure === "moves" ? length : points?.[figure];

/** Lengths, points and margins. The histograms of one figure share their range of values. */
export function Spreads({ sources }: { sources: Source[] }) {
  const t = useText(messages);
  const charts = FIGURES.flatMap((figure) => {
    const sides = sources.flatMap((source) => {
      const spread = spreadOf(source.summary, figure);
      return spread ? { title: onSide(t(figure), source), spread } : [];
    });
    const peers = sides.map(({ spread }) => spread);
    return sides.map((side) => <Spread key={side.title} {...side} peers={peers} />);
  });
  const hasPoints = sources.some(({ summary }) => summary.points);
  return (
    <Section title={t(hasPoints ? "lengthAndPoints" : "length")}>
      <Charts>{charts}</Charts>
    </Section>
  );
}

function Spread(props: { title: string; spread: Distribution; peers: Distribution[] }) {
  const { mean, median, p90, min, max, histogram } = props.spread;
  const t = useText(messages);
  const words = useWords();
  const total = histogram.reduce((sum, { count }) => sum + count, 0);
  const bars = histogram.map(({ from, to, count }) => {
    const text = {
      values: from === to ? words.count(from) : words.range([from, to], words.count),
      count: words.count(count),
      share: words.percent(count / total),
    };
    return { from, to, height: count / total, text, description: t("bar", text) };
  });
  const table = {
    columns: [t("value"), t("count"), t("share")],
    rows: bars.map(({ text }) => ({ name: text.values, cells: [text.count, text.share] })),
  };
  const range = words.range([min, max], words.count);
  return (
    <Chart title={props.title} table={table}>
      <p>{t("spread", { mean: words.decimal(mean), median, p90, range })}</p>
      <Histogram
        bars={bars}
        reach={props.peers.flatMap((peer) => peer.histogram)}
        writeValue={words.count}
        writeHeight={words.percentTick}
      />
    </Chart>
  );
}
