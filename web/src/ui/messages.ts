import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { close: "Close", copied: "Link copied", loading: "Loading…", home: "Back to the games" },
  de: {
    close: "Schließen",
    copied: "Link kopiert",
    loading: "Wird geladen …",
    home: "Zurück zu den Spielen",
  },
  pl: {
    close: "Zamknij",
    copied: "Link skopiowany",
    loading: "Wczytywanie…",
    home: "Wróć do gier",
  },
});
