import { useText } from "@/i18n/useText";
import { messages } from "./field.messages";
import { kindOf, type Pace } from "./pace";

/** What becomes of a slow player. `rated` is undefined while that is still open. */
export function usePaceHint(pace: Pace, rated: boolean | undefined): string {
  const t = useText(messages);
  const kind = kindOf(pace);
  if (kind === "none") return t(rated === false ? "none.casual" : "none.rated");
  const stakes = rated === undefined ? "open" : rated ? "rated" : "casual";
  const outcome = t(`timeUp.${stakes}`);
  return kind === "move" ? outcome : `${t(`about.${kind}`)} ${outcome}`;
}
