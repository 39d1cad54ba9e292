import { useText } from "@/i18n/useText";
import { messages } from "./messages";

/** Describes a figure with its interval and, if it was tested, whether it is significant. */
export function useEstimate() {
  const t = useText(messages);
  return (name: string, value: string, range: string, significant?: boolean) => {
    const estimate = t("estimate", { name, value, range });
    if (significant === undefined) return estimate;
    return t(significant ? "significant" : "insignificant", { estimate });
  };
}
