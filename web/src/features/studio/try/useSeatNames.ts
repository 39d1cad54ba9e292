import { upTo } from "@/games/script/design";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";

/** Seats go by their numbers, as they do in the script. */
export function useSeatNames(seats: number): string[] {
  const t = useText(messages);
  return upTo(seats).map((seat) => t("seat", { number: seat + 1 }));
}
