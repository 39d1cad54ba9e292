import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { name: "Connect Four", tagline: "Drop your discs, and be the first to line up four." },
  de: {
    name: "Vier gewinnt",
    tagline: "Wirf deine Scheiben ein und bilde zuerst eine Viererreihe.",
  },
  pl: { name: "Czwórki", tagline: "Wrzucaj krążki i ułóż cztery w linii, zanim zrobi to rywal." },
});
