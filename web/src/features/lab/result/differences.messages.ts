import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    "title.rules": "Variant minus base",
    "title.people": "People minus bots",
    "note.rules":
      "Each row is its figure under the variant ({variant}) minus that under the base ({base}), over the {deals, number} deals that finished under both.",
    "note.people": "Each row is its figure among people minus that among bots.",
    reading:
      "Rates change in percentage points (pp). ▲ and ▼ mark a change that is significant, allowing for all {rows, number} rows; the others are dimmed.",
    matches: "Whole matches, in percentage points",
    length: "Length, in moves",
    items: "Items: the {shown, number} clearest of {rows, number} rows, in percentage points",
    figure: "Figure",
    change: "Change",
  },
  de: {
    "title.rules": "Variante minus Basis",
    "title.people": "Menschen minus Bots",
    "note.rules":
      "Jede Zeile ist ihr Wert mit der Variante ({variant}) minus dem mit der Basis ({base}), über die {deals, number} Ausgangslagen, die mit beiden zu Ende gespielt wurden.",
    "note.people": "Jede Zeile ist ihr Wert bei Menschen minus dem bei Bots.",
    reading:
      "Quoten ändern sich in Prozentpunkten (Pp.). ▲ und ▼ markieren Änderungen, die auch mit Blick auf alle {rows, number} Zeilen signifikant sind; die übrigen sind blasser.",
    matches: "Ganze Partien, in Prozentpunkten",
    length: "Länge, in Zügen",
    items:
      "Spielelemente: die {shown, number} deutlichsten von {rows, number} Zeilen, in Prozentpunkten",
    figure: "Kennzahl",
    change: "Änderung",
  },
  pl: {
    "title.rules": "Wariant minus baza",
    "title.people": "Ludzie minus boty",
    "note.rules":
      "Każdy wiersz to wartość w wariancie ({variant}) minus wartość w bazie ({base}), z {deals, number} rozdań ukończonych po obu stronach.",
    "note.people": "Każdy wiersz to wartość u ludzi minus wartość u botów.",
    reading:
      "Odsetki zmieniają się w punktach procentowych (p.p.). ▲ i ▼ oznaczają zmianę istotną po uwzględnieniu wszystkich {rows, number} wierszy; pozostałe są przygaszone.",
    matches: "Całe partie, w punktach procentowych",
    length: "Długość, w ruchach",
    items:
      "Elementy gry: najwyraźniejsze wiersze ({shown, number} z {rows, number}), w punktach procentowych",
    figure: "Miara",
    change: "Zmiana",
  },
});
