import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    row: "Row",
    cell: "{column}, row {row}",
    hint: "Type to replace a cell, or press Enter to change it. Paste from a spreadsheet anywhere. Escape and then Tab leaves the sheet.",
    insertRow: "Insert row",
    deleteRows: "Delete row",
    deleteColumns: "Delete column",
    undo: "Undo",
    workbook:
      "A change here turns this workbook into a CSV file, without its formulas and other worksheets.",
    tooLarge: "Nothing was pasted: a sheet has at most {rows, number} rows and {columns} columns.",
    preview: "The cards as at the table",
    picture: "Picture for {name}",
    pickCard: "Pick a card to give it a picture.",
    unread: 'The script doesn’t read this sheet yet. It would with game.sheet("{path}").',
  },
  de: {
    row: "Zeile",
    cell: "{column}, Zeile {row}",
    hint: "Tippe, um eine Zelle zu ersetzen, oder ändere sie mit Enter. Du kannst überall aus einer Tabellenkalkulation einfügen. Escape und dann Tab verlässt die Tabelle.",
    insertRow: "Zeile einfügen",
    deleteRows: "Zeile löschen",
    deleteColumns: "Spalte löschen",
    undo: "Rückgängig",
    workbook:
      "Eine Änderung hier macht aus dieser Arbeitsmappe eine CSV-Datei, ohne Formeln und weitere Blätter.",
    tooLarge:
      "Nichts wurde eingefügt: Eine Tabelle hat höchstens {rows, number} Zeilen und {columns} Spalten.",
    preview: "Die Karten wie am Tisch",
    picture: "Bild für {name}",
    pickCard: "Wähle eine Karte, um ihr ein Bild zu geben.",
    unread: 'Das Skript liest diese Tabelle noch nicht. Das geht mit game.sheet("{path}").',
  },
  pl: {
    row: "Wiersz",
    cell: "{column}, wiersz {row}",
    hint: "Pisz, aby zastąpić komórkę, lub naciśnij Enter, aby ją zmienić. W każdym miejscu możesz wkleić dane z arkusza. Escape, a potem Tab opuszcza arkusz.",
    insertRow: "Wstaw wiersz",
    deleteRows: "Usuń wiersz",
    deleteColumns: "Usuń kolumnę",
    undo: "Cofnij",
    workbook: "Zmiana tutaj zamieni ten skoroszyt w plik CSV, bez formuł i pozostałych arkuszy.",
    tooLarge: "Nic nie wklejono: arkusz ma najwyżej {rows, number} wierszy i {columns} kolumn.",
    preview: "Karty jak na stole",
    picture: "Obrazek: {name}",
    pickCard: "Wybierz kartę, aby dodać jej obrazek.",
    unread: 'Skrypt nie czyta jeszcze tego arkusza. Służy do tego game.sheet("{path}").',
  },
});
