import type { KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { messages } from "./messages";

type Words = Text<KeyOf<typeof messages>>;

export function secondsInWords(count: number, t: Words): string {
  if (count === 0) return t("noClock");
  return count % 60 ? t("seconds", { count }) : t("minutes", { count: count / 60 });
}

/** What becomes of a slow player. `rated` is undefined while that is still open. */
export function clockHint(moveSeconds: number, rated: boolean | undefined, t: Words): string {
  if (moveSeconds === 0) return t(rated === false ? "casualNoClockHint" : "noClockHint");
  if (rated === undefined) return t("clockHint");
  return t(rated ? "ratedClockHint" : "casualClockHint");
}
