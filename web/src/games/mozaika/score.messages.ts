import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Final scores",
    "why.row": "A full wall row ended the match.",
    "why.tiles": "The match ended because no tile was left to deal.",
    tieBreak: "With equal points, more full rows win.",
    rounds: "Tiles, less the floor",
    rows: "{count, plural, one {# full row} other {# full rows}}",
    columns: "{count, plural, one {# full column} other {# full columns}}",
    colours: "{count, plural, one {# complete colour} other {# complete colours}}",
    total: "Total",
    tie: "Points and full rows are both level, so it is a tie.",
  },
  de: {
    title: "Endwertung",
    "why.row": "Eine volle Wandreihe hat die Partie beendet.",
    "why.tiles": "Die Partie ist zu Ende, weil keine Fliese mehr zu verteilen war.",
    tieBreak: "Bei gleicher Punktzahl gewinnt, wer mehr volle Reihen hat.",
    rounds: "Fliesen minus Boden",
    rows: "{count, plural, one {# volle Reihe} other {# volle Reihen}}",
    columns: "{count, plural, one {# volle Spalte} other {# volle Spalten}}",
    colours: "{count, plural, one {# vollständige Farbe} other {# vollständige Farben}}",
    total: "Gesamt",
    tie: "Punkte und volle Reihen sind gleich, also endet die Partie unentschieden.",
  },
  pl: {
    title: "Wynik końcowy",
    "why.row": "Partię zakończył pełny rząd na ścianie.",
    "why.tiles": "Partia się skończyła, bo zabrakło kafelków.",
    tieBreak: "Przy równej liczbie punktów wygrywa ten, kto ma więcej pełnych rzędów.",
    rounds: "Kafelki minus podłoga",
    rows: "{count, plural, one {# pełny rząd} few {# pełne rzędy} other {# pełnych rzędów}}",
    columns:
      "{count, plural, one {# pełna kolumna} few {# pełne kolumny} other {# pełnych kolumn}}",
    colours:
      "{count, plural, one {# komplet koloru} few {# komplety kolorów} other {# kompletów kolorów}}",
    total: "Razem",
    tie: "Punktów i pełnych rzędów jest po równo, więc jest remis.",
  },
});
