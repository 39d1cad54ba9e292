import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { name: "Mines", tagline: "Minesweeper in which nobody has to guess." },
  de: { name: "Minen", tagline: "Minesweeper, bei dem niemand raten muss." },
  pl: { name: "Saper", tagline: "Saper, w którym nikt nie musi zgadywać." },
});
