import { useText } from "@/i18n/useText";
import { DataTable } from "../charts/DataTable";
import { withSign } from "../charts/tone";
import { Section } from "../Section";
import { TONES } from "./Items";
import { messages } from "./items.messages";
import type { Item } from "./shapes";
import { onSide, type Source } from "./sources";
import { useWords } from "./useWords";

/** Each item's figures from several sources, which were played by the same rules. */
export function ItemsBeside({ sources }: { sources: Source[] }) {
  const t = useText(messages);
  const words = useWords();
  const items = sources[0]?.summary.items ?? [];
  if (items.length === 0) return null;
  const figures = {
    taken: (item: Item) => words.percent(item.taken_rate),
    wins: (item: Item) => words.percent(item.win_rate),
    verdict: (item: Item) => withSign(TONES[item.verdict], words.verdict(item.verdict)),
  };
  const columns = (["taken", "wins", "verdict"] as const).flatMap((figure) =>
    sources.map((source) => ({
      name: onSide(t(figure), source),
      cells: source.summary.items.map(figures[figure]),
    })),
  );
  return (
    <Section title={t("beside")}>
      <DataTable
        title={t("beside")}
        columns={[t("item"), ...columns.map(({ name }) => name)]}
        rows={items.map((item, row) => ({
          name: words.item(item),
          cells: columns.map(({ cells }) => cells[row]),
        }))}
      />
    </Section>
  );
}
