import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import type { KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { messages } from "./messages";

/** Says where a takeback went, or that a move does not stand. */
export function takebackNote({ moves }: Match, position: number, t: Text<KeyOf<typeof messages>>) {
  const { backTo, takenBack } = moves[position - 1] ?? {};
  if (backTo === 0) return t("backToStart");
  if (backTo) return t("backTo", { at: backTo });
  return takenBack ? t("takenBack") : undefined;
}
