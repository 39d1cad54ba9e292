import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    scriptHint: "Ctrl+Space completes. Escape and then Tab leaves the editor.",
    textHint:
      "Players read this as the rules. It is Markdown. Escape and then Tab leaves the editor.",
    kit: "Kit reference",
    search: "Search the functions and settings",
    found: "{count, plural, one {# entry} other {# entries}}",
  },
  de: {
    scriptHint: "Strg+Leertaste vervollständigt. Escape und dann Tab verlässt den Editor.",
    textHint:
      "Das lesen die Spielenden als Regeln. Es ist Markdown. Escape und dann Tab verlässt den Editor.",
    kit: "Kit-Referenz",
    search: "Funktionen und Einstellungen durchsuchen",
    found: "{count, plural, one {# Eintrag} other {# Einträge}}",
  },
  pl: {
    scriptHint: "Ctrl+Spacja podpowiada. Escape, a potem Tab opuszcza edytor.",
    textHint: "Gracze czytają to jako zasady. To Markdown. Escape, a potem Tab opuszcza edytor.",
    kit: "Opis funkcji",
    search: "Szukaj funkcji i ustawień",
    found: "{count, plural, one {# pozycja} few {# pozycje} other {# pozycji}}",
  },
});
