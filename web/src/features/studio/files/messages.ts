import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    editor: "Editor",
    preview: "Preview",
    files: "Files",
    pictures: "Pictures",
    newSheet: "New sheet",
    sheetName: "Name",
    sheetHint: "The script reads it with {call}.",
    add: "Add",
    upload: "Upload",
    uploading: "Uploading…",
    addPictures: "Add pictures",
    picturesHint:
      "Drop pictures here. A card gets the one with its name, such as {example}, or the one that its column “picture” names.",
    unused: "On no card",
    removeFile: "Remove {path}",
    remove: "Remove",
    removeWhat: "The file leaves the draft. Saved versions keep theirs.",
    replaceTitle: "Replace your changes?",
    replaceWhat:
      "The upload replaces work that is not in the newest version: {paths}. To keep it, save a version first.",
    replace: "Replace",
    strays: "Left out: {names}. To use such a file as game.luau or rules.md, upload it alone.",
  },
  de: {
    editor: "Editor",
    preview: "Vorschau",
    files: "Dateien",
    pictures: "Bilder",
    newSheet: "Neue Tabelle",
    sheetName: "Name",
    sheetHint: "Das Skript liest sie mit {call}.",
    add: "Hinzufügen",
    upload: "Hochladen",
    uploading: "Lädt hoch …",
    addPictures: "Bilder hinzufügen",
    picturesHint:
      "Ziehe Bilder hierher. Eine Karte bekommt das mit ihrem Namen, etwa {example}, oder das aus ihrer Spalte „picture“.",
    unused: "Auf keiner Karte",
    removeFile: "{path} entfernen",
    remove: "Entfernen",
    removeWhat: "Die Datei wird aus dem Entwurf entfernt. Gespeicherte Versionen behalten ihre.",
    replaceTitle: "Deine Änderungen ersetzen?",
    replaceWhat:
      "Das Hochladen ersetzt Arbeit, die nicht in der neuesten Version steht: {paths}. Um sie zu behalten, speichere zuerst eine Version.",
    replace: "Ersetzen",
    strays:
      "Ausgelassen: {names}. Um so eine Datei als game.luau oder rules.md zu verwenden, lade sie einzeln hoch.",
  },
  pl: {
    editor: "Edytor",
    preview: "Podgląd",
    files: "Pliki",
    pictures: "Obrazki",
    newSheet: "Nowy arkusz",
    sheetName: "Nazwa",
    sheetHint: "Skrypt odczyta go przez {call}.",
    add: "Dodaj",
    upload: "Prześlij",
    uploading: "Przesyłanie…",
    addPictures: "Dodaj obrazki",
    picturesHint:
      "Upuść tu obrazki. Karta dostaje ten o swojej nazwie, np. {example}, albo ten z jej kolumny „picture”.",
    unused: "Na żadnej karcie",
    removeFile: "Usuń {path}",
    remove: "Usuń",
    removeWhat: "Plik zniknie ze szkicu. Zapisane wersje zachowają swój.",
    replaceTitle: "Zastąpić twoje zmiany?",
    replaceWhat:
      "Przesłanie zastąpi pracę, której nie ma w najnowszej wersji: {paths}. Aby ją zachować, najpierw zapisz wersję.",
    replace: "Zastąp",
    strays:
      "Pominięto: {names}. Aby użyć takiego pliku jako game.luau lub rules.md, prześlij go osobno.",
  },
});
