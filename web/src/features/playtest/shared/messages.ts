import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    missing: "No game to play",
    home: "See the other games",
    playtest:
      "This game is still being made. After a match you can tell its designer what you think.",
    download: "Download its files",
    report: "Report this game",
    reportTitle: "Report {title}",
    reportIntro:
      "This is for a game that is offensive or breaks the site’s rules. Only the admins read it.",
    comment: "What is wrong?",
    sendReport: "Send the report",
    reported: "Thank you. The admins have your report.",
  },
  de: {
    missing: "Kein Spiel gefunden",
    home: "Zu den anderen Spielen",
    playtest:
      "An diesem Spiel wird noch gearbeitet. Nach einer Partie kannst du sagen, was du davon hältst.",
    download: "Dateien herunterladen",
    report: "Spiel melden",
    reportTitle: "{title} melden",
    reportIntro:
      "Das ist für Spiele gedacht, die anstößig sind oder gegen die Regeln der Seite verstoßen. Nur die Admins lesen es.",
    comment: "Was ist das Problem?",
    sendReport: "Meldung senden",
    reported: "Danke. Die Admins haben deine Meldung.",
  },
  pl: {
    missing: "Nie ma tu gry",
    home: "Zobacz inne gry",
    playtest: "Ta gra wciąż powstaje. Po partii możesz powiedzieć autorowi, co o niej myślisz.",
    download: "Pobierz pliki",
    report: "Zgłoś tę grę",
    reportTitle: "Zgłoś grę {title}",
    reportIntro:
      "To miejsce na zgłoszenie gry obraźliwej lub łamiącej zasady serwisu. Przeczytają je tylko administratorzy.",
    comment: "Co jest nie tak?",
    sendReport: "Wyślij zgłoszenie",
    reported: "Dziękujemy. Administratorzy mają twoje zgłoszenie.",
  },
});
