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
    NOT_YOUR_EXPERIMENT: "Only whoever ordered an experiment can cancel it.",
    BAD_VARIANT: "This variant can’t be saved.",
    TOO_MANY_VARIANTS: "You have saved as many variants as one may. Delete one first.",
    NO_SUCH_TABLE: "This experiment has no such table.",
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
    NOT_YOUR_EXPERIMENT: "Nur wer ein Experiment gestartet hat, kann es abbrechen.",
    BAD_VARIANT: "Diese Variante lässt sich nicht speichern.",
    TOO_MANY_VARIANTS: "Mehr Varianten kannst du nicht speichern. Lösche zuerst eine.",
    NO_SUCH_TABLE: "Dieses Experiment hat keine solche Tabelle.",
  },
  pl: {
    BAD_EXPERIMENT: "Tego eksperymentu nie da się uruchomić.",
    OVER_LIMIT: "To przekracza twój limit. Wybierz mniej partii lub szybsze boty.",
    "OVER_LIMIT.spec.bots":
      "To przekracza twój limit: botów jest za dużo albo któryś myśli zbyt długo.",
    "OVER_LIMIT.spec.games": "To więcej partii, niż pozwala twój limit przy tych botach.",
    QUEUE_FULL: "Kolejka jest pełna. Poczekaj na koniec eksperymentu albo anuluj jeden ze swoich.",
    EXPERIMENT_NOT_FOUND: "Pod tym adresem nie ma eksperymentu.",
    NOT_YOUR_EXPERIMENT: "Eksperyment może anulować tylko osoba, która go uruchomiła.",
    BAD_VARIANT: "Tego wariantu nie da się zapisać.",
    TOO_MANY_VARIANTS: "Nie możesz zapisać więcej wariantów. Najpierw usuń któryś.",
    NO_SUCH_TABLE: "Ten eksperyment nie ma takiej tabeli.",
  },
});
