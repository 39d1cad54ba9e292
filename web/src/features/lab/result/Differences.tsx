import type { Values } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Stack } from "@/ui/Surface";
import { Chart, Charts } from "../charts/Chart";
import { Forest } from "../charts/Forest";
import { toneOfChange, withSign } from "../charts/tone";
import { Section } from "../Section";
import { messages } from "./differences.messages";
import { messages as shared } from "./messages";
import type { Sides } from "./sentence";
import type { Difference } from "./shapes";
import { useEstimate } from "./useEstimate";
import { useWords } from "./useWords";

/** The most rows about items that are drawn. The table has them all. */
const MOST_DRAWN = 10;
const COLUMNS = { rules: ["variant", "base"], people: ["people", "bots"] } as const;

const clarity = ({ delta, interval: [low, high] }: Difference) =>
  Math.abs(delta) / (high - low) || 0;
const clearestFirst = (a: Difference, b: Difference) =>
  Number(b.significant) - Number(a.significant) || clarity(b) - clarity(a);

interface Props {
  rows: Difference[];
  sides: Sides;
  /** For the note that says what is subtracted from what. */
  about?: Values;
}

export function Differences({ rows, sides, about }: Props) {
  const t = useText(messages);
  const words = useWords();
  if (rows.length === 0) return null;
  const items = rows.filter((row) => "id" in row).sort(clearestFirst);
  const lengths = rows.filter((row) => row.measure === "length");
  const rates = rows.filter((row) => !("id" in row) && row.measure !== "length");
  const shown = Math.min(items.length, MOST_DRAWN);
  const inPoints = { sides, writeTick: words.pointsTick };
  const note = `${t(`note.${sides}`, about)} ${t("reading", { rows: rows.length })}`;
  return (
    <Section title={t(`title.${sides}`)} note={note}>
      <Charts>
        <Stack>
          <Changes title={t("matches")} rows={rates} {...inPoints} />
          <Changes title={t("length")} rows={lengths} sides={sides} writeTick={words.count} />
        </Stack>
        <Changes
          title={t("items", { shown, rows: items.length })}
          rows={items}
          drawn={shown}
          {...inPoints}
        />
      </Charts>
    </Section>
  );
}

interface ChangesProps extends Pick<Props, "rows" | "sides"> {
  title: string;
  drawn?: number;
  writeTick(tick: number): string;
}

function Changes({ title, rows, sides, drawn, writeTick }: ChangesProps) {
  const t = useText(messages);
  const common = useText(shared);
  const words = useWords();
  const describe = useEstimate();
  if (rows.length === 0) return null;
  const lines = rows.map((row) => ({
    row,
    tone: toneOfChange(row.delta, row.significant),
    ...words.difference(row),
  }));
  const sources = COLUMNS[sides].map((side) => common(side));
  const table = {
    columns: [t("figure"), t("change"), common("interval"), ...sources],
    rows: lines.map(({ what, tone, delta, range, value, base }) => ({
      name: what,
      tone,
      cells: [withSign(tone, delta), range, value, base],
    })),
  };
  const estimates = lines.slice(0, drawn).map(({ row, tone, what, delta, range, value, base }) => ({
    label: what,
    value: row.delta,
    interval: row.interval,
    text: delta,
    description: describe(what, `${value} − ${base} = ${delta}`, range, row.significant),
    tone,
  }));
  return (
    <Chart title={title} table={table}>
      <Forest estimates={estimates} reference={0} writeTick={writeTick} />
    </Chart>
  );
}
