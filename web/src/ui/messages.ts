import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { close: "Close", loading: "Loading…", home: "Back to the games" },
  de: { close: "Schließen", loading: "Wird geladen …", home: "Zurück zu den Spielen" },
  pl: { close: "Zamknij", loading: "Wczytywanie…", home: "Wróć do gier" },
});
