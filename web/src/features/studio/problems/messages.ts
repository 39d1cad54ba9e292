import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    problems: "Problems",
    loads: "No errors.",
    check: "Check",
    checkHint: "Plays many random matches, and looks for faults",
    checking: "Playing random matches…",
    passed:
      "{matches, plural, one {No fault in # random match.} other {No fault in # random matches.}}",
    unreached: "{count, plural, one {This line never ran:} other {These # lines never ran:}}",
    replay: "Show the match",
    line: "{file}, line {line}",
    row: "{file}, row {line}",
  },
  de: {
    problems: "Probleme",
    loads: "Keine Fehler.",
    check: "Prüfen",
    checkHint: "Spielt viele zufällige Partien und sucht nach Fehlern",
    checking: "Zufällige Partien laufen …",
    passed:
      "{matches, plural, one {Kein Fehler in # zufälligen Partie.} other {Kein Fehler in # zufälligen Partien.}}",
    unreached: "{count, plural, one {Diese Zeile lief nie:} other {Diese # Zeilen liefen nie:}}",
    replay: "Partie zeigen",
    line: "{file}, Zeile {line}",
    row: "{file}, Zeile {line}",
  },
  pl: {
    problems: "Problemy",
    loads: "Brak błędów.",
    check: "Sprawdź",
    checkHint: "Rozgrywa wiele losowych partii i szuka błędów",
    checking: "Trwają losowe partie…",
    passed:
      "{matches, plural, one {Brak błędów w # losowej partii.} few {Brak błędów w # losowych partiach.} other {Brak błędów w # losowych partiach.}}",
    unreached:
      "{count, plural, one {Ten wiersz nigdy się nie wykonał:} few {Te # wiersze nigdy się nie wykonały:} other {Tych # wierszy nigdy się nie wykonało:}}",
    replay: "Pokaż partię",
    line: "{file}, wiersz {line}",
    row: "{file}, wiersz {line}",
  },
});
