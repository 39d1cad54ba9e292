import { useText } from "@/i18n/useText";
import { Chart } from "../charts/Chart";
import { Scatter } from "../charts/Scatter";
import { withSign } from "../charts/tone";
import { messages } from "./items.messages";
import { messages as shared } from "./messages";
import type { Item } from "./shapes";
import { onSide, type Source } from "./sources";
import { useWords } from "./useWords";
import { TONES } from "./verdicts";

/** A group in a stored report that judged items by how often their owners won. */
export function WatchedChart({ name: group, source }: { name: string; source: Source }) {
  const t = useText(messages);
  const common = useText(shared);
  const words = useWords();
  const items = source.summary.items.filter((item) => item.group === group);
  const usual = source.summary.groups.find(({ name }) => name === group)?.win_rate ?? null;
  const inWords = (item: Item) => ({
    name: words.item(item),
    verdict: words.verdict(item.verdict),
    taken: words.percent(item.taken_rate),
    wins: words.percent(item.win_rate),
  });
  const columns = [t("item"), t("verdict"), t("taken"), t("wins"), common("interval")];
  const rows = items.map((item) => {
    const { name, verdict, taken, wins } = inWords(item);
    const tone = TONES[item.verdict];
    const range = item.win_rate === null ? wins : words.range(item.interval);
    return { name, tone, cells: [withSign(tone, verdict), taken, wins, range] };
  });
  return (
    <Chart title={onSide(words.group(group), source)} table={{ columns, rows }}>
      {usual === null ? (
        <p>{t("untaken")}</p>
      ) : (
        <Scatter
          dots={items.map((item) => ({
            x: item.taken_rate,
            // An item that nobody took has no win rate, and lies on its group's line.
            y: item.win_rate ?? usual,
            label: item.id,
            description: t("watchedDot", inWords(item)),
            tone: TONES[item.verdict],
          }))}
          reference={usual}
          names={{ x: t("taken"), y: t("wins") }}
          writeTick={{ x: words.percentTick, y: words.percentTick }}
        />
      )}
    </Chart>
  );
}
