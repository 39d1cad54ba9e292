import { useText } from "@/i18n/useText";
import { useMediaQuery } from "@/lib/useMediaQuery";
import { DataTable, GroupedTable } from "../charts/DataTable";
import { withSign } from "../charts/tone";
import { Section } from "../Section";
import { messages } from "./items.messages";
import type { Item } from "./shapes";
import { onSide, type Source } from "./sources";
import { useWords } from "./useWords";
import { isValued, TONES } from "./verdicts";

type Figure = "taken" | "wins" | "chosen" | "value" | "verdict";

/** Nothing can be refused to people afterwards, so their matches may have no values to show. */
function sharedFigures(sources: Source[]): Figure[] {
  if (!sources.every(({ summary }) => isValued(summary))) return ["taken", "wins", "verdict"];
  const allHave = (field: "chosen_rate" | "value") =>
    sources.every(({ summary }) => summary.items.some((item) => typeof item[field] === "number"));
  return [
    "taken",
    ...(allHave("chosen_rate") ? (["chosen"] as const) : []),
    ...(allHave("value") ? (["value"] as const) : []),
    "verdict",
  ];
}

/** Each item's figures from several sources, which were played by the same rules. */
export function ItemsBeside({ sources }: { sources: Source[] }) {
  const t = useText(messages);
  const words = useWords();
  const hasRoomForAllColumns = useMediaQuery("(width >= 52rem)");
  const items = sources[0]?.summary.items ?? [];
  if (items.length === 0) return null;
  const shown = sharedFigures(sources);
  const figures = {
    taken: (item: Item) => words.percent(item.taken_rate),
    wins: (item: Item) => words.percent(item.win_rate),
    chosen: (item: Item) => words.percent(item.chosen_rate),
    value: (item: Item) => words.points(item.value),
    verdict: (item: Item) => withSign(TONES[item.verdict], words.verdict(item.verdict)),
  };
  const cells = (figure: Figure, index: number) =>
    sources.map(({ summary }) => summary.items[index]).map((item) => item && figures[figure](item));

  return (
    <Section title={t("beside")}>
      {hasRoomForAllColumns ? (
        <DataTable
          title={t("beside")}
          columns={[
            t("item"),
            ...shown.flatMap((figure) => sources.map((source) => onSide(t(figure), source))),
          ]}
          rows={items.map((item, index) => ({
            name: words.item(item),
            cells: shown.flatMap((figure) => cells(figure, index)),
          }))}
        />
      ) : (
        <GroupedTable
          title={t("beside")}
          columns={[t("item"), ...sources.map(({ side = "" }) => side)]}
          groups={items.map((item, index) => ({
            heading: words.item(item),
            rows: shown.map((figure) => ({ name: t(figure), cells: cells(figure, index) })),
          }))}
        />
      )}
    </Section>
  );
}
