import { useText } from "@/i18n/useText";
import { Chart, Charts } from "../charts/Chart";
import { Forest } from "../charts/Forest";
import { Matrix } from "../charts/Matrix";
import { toneOfChange, withSign } from "../charts/tone";
import { Section } from "../Section";
import { messages } from "./messages";
import { placesOf } from "./places";
import type { Interval, League } from "./shapes";
import { useEstimate } from "./useEstimate";
import { useWords } from "./useWords";

const MEAN_ELO = 1500;

export function Ranking({ league }: { league: League }) {
  const t = useText(messages);
  return (
    <Section title={t("ratings")} note={t("ratingsNote")}>
      <Charts>
        <Ratings ratings={league.ratings} />
        <HeadToHead {...league} />
      </Charts>
    </Section>
  );
}

function Ratings({ ratings }: Pick<League, "ratings">) {
  const t = useText(messages);
  const words = useWords();
  const describe = useEstimate();
  const places = placesOf(ratings.map(({ elo }) => words.whole(elo)));
  const estimates = ratings.map(({ name, elo, interval }, row) => {
    const [text, range] = [words.whole(elo), words.range(interval, words.whole)];
    const description = describe(name, text, range);
    const label = `${places[row]}. ${name}`;
    return { label, value: elo, interval, text, range, description, tone: "plain" as const };
  });
  const table = {
    columns: [t("name"), t("elo"), t("interval")],
    rows: estimates.map(({ label, text, range }) => ({ name: label, cells: [text, range] })),
  };
  return (
    <Chart title={t("eloChart")} table={table}>
      <Forest estimates={estimates} reference={MEAN_ELO} writeTick={words.whole} />
    </Chart>
  );
}

function HeadToHead({ ratings, matrix, pairs }: League) {
  const t = useText(messages);
  const words = useWords();
  const describe = useEstimate();
  const names = ratings.map(({ name }) => name);
  const meetings = names.flatMap((a, row) =>
    names.flatMap((b, column) => {
      const score = matrix[row]?.[column];
      const pair = pairs.find(
        (one) => (one.a === a && one.b === b) || (one.a === b && one.b === a),
      );
      if (typeof score !== "number" || !pair) return [];
      const [low, high] = pair.interval;
      const interval: Interval = pair.a === a ? [low, high] : [1 - high, 1 - low];
      const tone = toneOfChange(score - 0.5, pair.significant);
      const name = t("against", { a, b });
      return { row, column, name, score, range: words.range(interval), tone, pair };
    }),
  );

  const cells = meetings.map(({ name, score, range, pair, ...place }) => ({
    ...place,
    text: words.whole(100 * score),
    description: describe(name, words.percent(score), range, pair.significant),
  }));
  const rows = meetings
    .filter(({ row, column }) => row < column)
    .map(({ name, score, range, tone, pair }) => {
      const counts = [pair.finished, pair.draws].map(words.count);
      return { name, tone, cells: [withSign(tone, words.percent(score)), range, ...counts] };
    });
  const columns = [t("name"), t("score"), t("interval"), t("finished"), t("draws")];
  return (
    <Chart title={t("matrix")} table={{ columns, rows }}>
      <Matrix names={names} cells={cells} />
    </Chart>
  );
}
