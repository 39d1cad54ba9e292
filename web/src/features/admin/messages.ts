import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    refused: "For admins only",
    refusedWhy:
      "This page is for the people who run the site. If you are one of them, log in with that account.",
    figures: "Figures",
    feedback: "Feedback",
    reports: "Reports",
    players: "Players",
    games: "Games",
    rooms: "Tables",
    mail: "Mail",
    settings: "Settings",
    more: "Show more",
    cancel: "Cancel",
    find: "Find",
  },
  de: {
    refused: "Nur für Admins",
    refusedWhy:
      "Diese Seite ist für die Leute, die hier den Betrieb führen. Wenn du dazugehörst, melde dich mit diesem Konto an.",
    figures: "Zahlen",
    feedback: "Feedback",
    reports: "Meldungen",
    players: "Spieler",
    games: "Spiele",
    rooms: "Tische",
    mail: "E-Mail",
    settings: "Einstellungen",
    more: "Mehr anzeigen",
    cancel: "Abbrechen",
    find: "Suchen",
  },
  pl: {
    refused: "Tylko dla administratorów",
    refusedWhy:
      "Ta strona jest dla osób, które prowadzą serwis. Jeśli do nich należysz, zaloguj się na właściwe konto.",
    figures: "Statystyki",
    feedback: "Opinie",
    reports: "Zgłoszenia",
    players: "Gracze",
    games: "Gry",
    rooms: "Stoły",
    mail: "Poczta",
    settings: "Ustawienia",
    more: "Pokaż więcej",
    cancel: "Anuluj",
    find: "Szukaj",
  },
});
