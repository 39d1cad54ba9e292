import { defineMessages } from "@/i18n/messages";

export const refusals = defineMessages({
  en: {
    BAD_EXPERIMENT: "This experiment can’t be run.",
    OVER_LIMIT: "That is more than you may order. Try fewer matches or quicker bots.",
    "OVER_LIMIT.spec.bots":
      "That is more than you may order: there are too many bots, or one thinks for too long.",
    "OVER_LIMIT.spec.games": "That is more matches than you may order with these bots.",
    QUEUE_FULL: "The queue is full. Wait for an experiment to finish, or cancel one of yours.",
    EXPERIMENT_NOT_FOUND: "There is no experiment at this address.",
    BAD_VARIANT: "This variant can’t be saved.",
    TOO_MANY_VARIANTS: "You have saved as many variants as one may. Delete one first.",
    NO_SUCH_TABLE: "This experiment has no such table.",
    NOT_YOUR_EXPERIMENT: "Only whoever ordered an experiment can change it.",
    "OVER_LIMIT.spec.effort":
      "That is more than you may order. Try less effort, or one number of players.",
    BAD_NAME: "An experiment can’t have this name.",
    GAME_NOT_FOUND: "There is no such game, or it is not yours to study.",
    SOURCE_CLOSED: "Only its designer may study this game.",
    VERSION_NOT_FOUND: "The game has no such version.",
    NO_VERSION: "The game has no version yet.",
    TAKEN_DOWN: "An admin has taken this game down.",
    GAME_BROKEN: "The game doesn’t load.",
    STALE_REVISION: "The draft was changed in another tab. Look at it, and then try again.",
    STUDIO_FULL: "You have reached one of the studio’s limits.",
  },
  de: {
    BAD_EXPERIMENT: "Dieses Experiment lässt sich nicht durchführen.",
    OVER_LIMIT: "Das übersteigt dein Limit. Versuch es mit weniger Partien oder schnelleren Bots.",
    "OVER_LIMIT.spec.bots":
      "Das übersteigt dein Limit: Es sind zu viele Bots, oder einer rechnet zu lange.",
    "OVER_LIMIT.spec.games": "Das sind mehr Partien, als dein Limit mit diesen Bots erlaubt.",
    QUEUE_FULL:
      "Die Warteschlange ist voll. Warte, bis ein Experiment fertig ist, oder brich eines von deinen ab.",
    EXPERIMENT_NOT_FOUND: "Unter dieser Adresse gibt es kein Experiment.",
    BAD_VARIANT: "Diese Variante lässt sich nicht speichern.",
    TOO_MANY_VARIANTS: "Mehr Varianten kannst du nicht speichern. Lösche zuerst eine.",
    NO_SUCH_TABLE: "Dieses Experiment hat keine solche Tabelle.",
    NOT_YOUR_EXPERIMENT: "Nur wer ein Experiment gestartet hat, kann es ändern.",
    "OVER_LIMIT.spec.effort":
      "Das übersteigt dein Limit. Versuch es mit weniger Aufwand oder einer Spielerzahl.",
    BAD_NAME: "So kann ein Experiment nicht heißen.",
    GAME_NOT_FOUND: "Dieses Spiel gibt es nicht, oder du darfst es nicht untersuchen.",
    SOURCE_CLOSED: "Nur wer dieses Spiel gemacht hat, darf es untersuchen.",
    VERSION_NOT_FOUND: "Das Spiel hat keine solche Version.",
    NO_VERSION: "Das Spiel hat noch keine Version.",
    TAKEN_DOWN: "Ein Admin hat dieses Spiel gesperrt.",
    GAME_BROKEN: "Das Spiel lädt nicht.",
    STALE_REVISION:
      "Der Entwurf wurde in einem anderen Tab geändert. Sieh ihn dir an und versuch es dann noch einmal.",
    STUDIO_FULL: "Du hast eine Grenze des Studios erreicht.",
  },
  pl: {
    BAD_EXPERIMENT: "Tego eksperymentu nie da się uruchomić.",
    OVER_LIMIT: "To przekracza twój limit. Wybierz mniej partii lub szybsze boty.",
    "OVER_LIMIT.spec.bots":
      "To przekracza twój limit: botów jest za dużo albo któryś myśli zbyt długo.",
    "OVER_LIMIT.spec.games": "To więcej partii, niż pozwala twój limit przy tych botach.",
    QUEUE_FULL: "Kolejka jest pełna. Poczekaj na koniec eksperymentu albo anuluj jeden ze swoich.",
    EXPERIMENT_NOT_FOUND: "Pod tym adresem nie ma eksperymentu.",
    BAD_VARIANT: "Tego wariantu nie da się zapisać.",
    TOO_MANY_VARIANTS: "Nie możesz zapisać więcej wariantów. Najpierw usuń któryś.",
    NO_SUCH_TABLE: "Ten eksperyment nie ma takiej tabeli.",
    NOT_YOUR_EXPERIMENT: "Eksperyment może zmienić tylko osoba, która go uruchomiła.",
    "OVER_LIMIT.spec.effort":
      "To przekracza twój limit. Wybierz mniejszy nakład lub jedną liczbę graczy.",
    BAD_NAME: "Eksperyment nie może mieć takiej nazwy.",
    GAME_NOT_FOUND: "Nie ma takiej gry albo nie możesz jej badać.",
    SOURCE_CLOSED: "Tę grę może badać tylko jej autor.",
    VERSION_NOT_FOUND: "Gra nie ma takiej wersji.",
    NO_VERSION: "Gra nie ma jeszcze żadnej wersji.",
    TAKEN_DOWN: "Administrator zablokował tę grę.",
    GAME_BROKEN: "Gra się nie wczytuje.",
    STALE_REVISION: "Szkic zmieniono w innej karcie. Przejrzyj go i spróbuj ponownie.",
    STUDIO_FULL: "Osiągnięto jeden z limitów studia.",
  },
});
