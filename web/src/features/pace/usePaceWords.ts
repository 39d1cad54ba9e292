import { useText } from "@/i18n/useText";
import { messages } from "./messages";
import { paceWords } from "./words";

export function usePaceWords() {
  return paceWords(useText(messages));
}
