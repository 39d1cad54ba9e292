import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    GAME_NOT_FOUND: "You have no such game. It may have been deleted.",
    VERSION_NOT_FOUND: "The game has no such version.",
    FILE_NOT_FOUND: "The game has no such file.",
    STALE_REVISION: "The draft was changed in another tab. Look at it, and then try again.",
    BAD_FIELD: "That can’t be saved.",
    BAD_PATH: "A game can’t have a file of this name.",
    BAD_FILE: "The file can’t be read.",
    BAD_ARCHIVE: "That is no game’s folder. It needs a file game.luau.",
    FILE_TOO_LARGE: "That is too large.",
    STUDIO_FULL: "You have reached one of the studio’s limits.",
    GAME_BROKEN: "The game doesn’t load, so it can’t become a version yet.",
  },
  de: {
    GAME_NOT_FOUND: "Du hast kein solches Spiel. Vielleicht wurde es gelöscht.",
    VERSION_NOT_FOUND: "Das Spiel hat keine solche Version.",
    FILE_NOT_FOUND: "Das Spiel hat keine solche Datei.",
    STALE_REVISION:
      "Der Entwurf wurde in einem anderen Tab geändert. Sieh ihn dir an und versuche es dann noch einmal.",
    BAD_FIELD: "Das lässt sich nicht speichern.",
    BAD_PATH: "Ein Spiel kann keine Datei mit diesem Namen haben.",
    BAD_FILE: "Die Datei lässt sich nicht lesen.",
    BAD_ARCHIVE: "Das ist kein Spielordner. Er braucht eine Datei game.luau.",
    FILE_TOO_LARGE: "Das ist zu groß.",
    STUDIO_FULL: "Du hast eine Grenze des Studios erreicht.",
    GAME_BROKEN: "Das Spiel lädt nicht und kann deshalb noch keine Version werden.",
  },
  pl: {
    GAME_NOT_FOUND: "Nie masz takiej gry. Mogła zostać usunięta.",
    VERSION_NOT_FOUND: "Gra nie ma takiej wersji.",
    FILE_NOT_FOUND: "Gra nie ma takiego pliku.",
    STALE_REVISION: "Szkic zmieniono w innej karcie. Przejrzyj go i spróbuj ponownie.",
    BAD_FIELD: "Nie można tego zapisać.",
    BAD_PATH: "Gra nie może mieć pliku o takiej nazwie.",
    BAD_FILE: "Nie można odczytać pliku.",
    BAD_ARCHIVE: "To nie jest folder gry. Musi zawierać plik game.luau.",
    FILE_TOO_LARGE: "To jest za duże.",
    STUDIO_FULL: "Osiągnięto jeden z limitów studia.",
    GAME_BROKEN: "Gra się nie wczytuje, więc nie może jeszcze zostać wersją.",
  },
});
