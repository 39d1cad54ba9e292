import { useText } from "@/i18n/useText";
import type { ScoreProps } from "../contract";
import { messages } from "./messages";
import type { Sheet, View } from "./shapes";

export function Score({ view: { end } }: ScoreProps<View, Sheet>) {
  const t = useText(messages);
  return end && <p>{t("score", { done: end.three_bv_done, all: end.three_bv })}</p>;
}
