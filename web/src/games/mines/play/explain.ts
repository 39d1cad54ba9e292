import type { KeyOf, Translate } from "@/i18n/messages";
import type { Hint } from "../shapes";
import { place } from "../words";
import type { messages } from "./help.messages";

type Words = Translate<KeyOf<typeof messages>>;

/** Which cell is safe, or `was` before a loss, and why. */
export function explainHint(hint: Hint, t: Words, tense: "is" | "was" = "is"): string {
  const { kind, ...figures } = hint.reason;
  const sentences = [t(`${tense}Safe`, place(hint.cell)), t(`why.${kind}`, figures)];
  if (hint.flagged && tense === "is") sentences.push(t("flagged"));
  return sentences.join(" ");
}
