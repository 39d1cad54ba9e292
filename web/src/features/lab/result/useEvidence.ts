import { useText } from "@/i18n/useText";
import { messages } from "./items.messages";
import type { Item } from "./shapes";
import { useWords } from "./useWords";

/** Lists those of an item's figures that it has. */
export function useEvidence() {
  const t = useText(messages);
  const words = useWords();
  return ({ value, value_interval, chosen_rate, taken_rate, copies = 1, matches_needed }: Item) =>
    [
      value_interval &&
        t("worth", { value: words.points(value), range: words.pointsRange(value_interval) }),
      typeof chosen_rate === "number" && t("chosenIn", { rate: words.percent(chosen_rate) }),
      t("takenIn", { rate: words.percent(taken_rate) }),
      copies > 1 && t("copies", { copies }),
      matches_needed && t("needs", { matches: matches_needed }),
    ]
      .filter(Boolean)
      .join("; ");
}
