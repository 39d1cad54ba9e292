import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    broken: "The last save has an error, so the version before it is played.",
    refused: "The game in the folder “{folder}” can’t be loaded.",
  },
  de: {
    broken: "Der letzte Stand hat einen Fehler, deshalb wird der vorige gespielt.",
    refused: "Das Spiel im Ordner „{folder}“ lässt sich nicht laden.",
  },
  pl: {
    broken: "Ostatni zapis ma błąd, więc gra toczy się w poprzedniej wersji.",
    refused: "Nie można wczytać gry z folderu „{folder}”.",
  },
});
