import { useText } from "@/i18n/useText";
import { terms } from "./terms.messages";
import { createWords } from "./words";

export const useWords = () => createWords(useText(terms));
