import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    NO_SUCH_CONTEST: "Only the four sizes without guessing are ranked. Choose one of them.",
    BAD_RUN: "This link names no board that can be played.",
  },
  de: {
    NO_SUCH_CONTEST: "Gewertet werden nur die vier Größen ohne Raten. Wähle eine davon.",
    BAD_RUN: "Dieser Link nennt kein Brett, das sich spielen lässt.",
  },
  pl: {
    NO_SUCH_CONTEST: "Ranking obejmuje tylko cztery rozmiary bez zgadywania. Wybierz jeden z nich.",
    BAD_RUN: "Ten link nie wskazuje planszy, na której da się zagrać.",
  },
});
