import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { close: "Close", loading: "Loading…" },
  de: { close: "Schließen", loading: "Wird geladen …" },
  pl: { close: "Zamknij", loading: "Wczytywanie…" },
});
