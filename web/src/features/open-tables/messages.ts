import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Open tables",
    join: "Join",
    empty:
      "Nobody is waiting just now. Open a table and list it, and it appears here for everyone.",
    free: "{count, plural, =0 {about to start} one {# free seat} other {# free seats}}",
    playing: "in play",
  },
  de: {
    title: "Offene Tische",
    join: "Beitreten",
    empty:
      "Gerade wartet niemand. Eröffne einen öffentlichen Tisch, dann erscheint er hier für alle.",
    free: "{count, plural, =0 {geht gleich los} one {# Platz frei} other {# Plätze frei}}",
    playing: "Partie läuft",
  },
  pl: {
    title: "Otwarte stoły",
    join: "Dołącz",
    empty: "Nikt teraz nie czeka. Otwórz stół i pokaż go na liście, a wszyscy zobaczą go tutaj.",
    free: "{count, plural, =0 {zaraz start} one {# wolne miejsce} few {# wolne miejsca} other {# wolnych miejsc}}",
    playing: "trwa partia",
  },
});
