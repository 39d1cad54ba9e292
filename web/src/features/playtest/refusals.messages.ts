import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    LINK_NOT_FOUND:
      "This link doesn’t work, or no longer does. Ask the game’s designer for a new one.",
    GAME_NOT_FOUND: "There is no such game, or it is no longer shared.",
    TAKEN_DOWN: "An admin has taken this game down.",
    NO_VERSION: "This game has no version to play yet.",
    SOURCE_CLOSED: "The designer doesn’t offer the game’s files.",
    NOT_PLAYED: "Only those who played this match can write about it.",
    MATCH_RUNNING: "You can write about this match once it has ended.",
    BAD_FIELD: "That can’t be saved.",
    STUDIO_FULL: "One of the studio’s limits is reached.",
    GAME_BROKEN: "The game doesn’t load, so it can’t become a version yet.",
  },
  de: {
    LINK_NOT_FOUND: "Dieser Link funktioniert nicht oder nicht mehr. Bitte um einen neuen.",
    GAME_NOT_FOUND: "Dieses Spiel gibt es nicht, oder es wird nicht mehr geteilt.",
    TAKEN_DOWN: "Ein Admin hat dieses Spiel gesperrt.",
    NO_VERSION: "Dieses Spiel hat noch keine spielbare Version.",
    SOURCE_CLOSED: "Die Dateien des Spiels sind nicht freigegeben.",
    NOT_PLAYED: "Nur wer mitgespielt hat, kann etwas zu dieser Partie schreiben.",
    MATCH_RUNNING: "Du kannst etwas zu dieser Partie schreiben, sobald sie zu Ende ist.",
    BAD_FIELD: "Das lässt sich nicht speichern.",
    STUDIO_FULL: "Eine Grenze des Studios ist erreicht.",
    GAME_BROKEN: "Das Spiel lädt nicht und kann deshalb noch keine Version werden.",
  },
  pl: {
    LINK_NOT_FOUND: "Ten link nie działa albo przestał działać. Poproś autora gry o nowy.",
    GAME_NOT_FOUND: "Nie ma takiej gry albo nie jest już udostępniana.",
    TAKEN_DOWN: "Administrator zablokował tę grę.",
    NO_VERSION: "Ta gra nie ma jeszcze wersji do zagrania.",
    SOURCE_CLOSED: "Autor nie udostępnia plików gry.",
    NOT_PLAYED: "O tej partii mogą pisać tylko jej uczestnicy.",
    MATCH_RUNNING: "O tej partii możesz napisać, gdy się skończy.",
    BAD_FIELD: "Nie da się tego zapisać.",
    STUDIO_FULL: "Osiągnięto jeden z limitów studia.",
    GAME_BROKEN: "Gra się nie wczytuje, więc nie może jeszcze zostać wersją.",
  },
});
