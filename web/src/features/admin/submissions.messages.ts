import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    show: "Show",
    open: "Open",
    handled: "Handled",
    all: "All",
    openCount: "{count, number} open",
    empty: "There is nothing here.",
    page: "About the page {page}",
    reports: "{reporter} reports {reported}",
    formerName: "Reported under the name <b>{name}</b>",
    expires:
      "One of the two has been deleted. This report is erased on {time}, or within an hour of being marked as handled.",
    goesSoon: "One of the two has been deleted, so this report is erased within an hour.",
    markHandled: "Mark as handled",
    reopen: "Open again",
  },
  de: {
    show: "Anzeigen",
    open: "Offen",
    handled: "Erledigt",
    all: "Alle",
    openCount: "{count, number} offen",
    empty: "Hier gibt es nichts.",
    page: "Zur Seite {page}",
    reports: "{reporter} meldet {reported}",
    formerName: "Gemeldet unter dem Namen <b>{name}</b>",
    expires:
      "Eine der beiden Personen wurde gelöscht. Diese Meldung wird am {time} gelöscht, oder binnen einer Stunde, nachdem sie als erledigt markiert wurde.",
    goesSoon:
      "Eine der beiden Personen wurde gelöscht, darum wird diese Meldung binnen einer Stunde gelöscht.",
    markHandled: "Als erledigt markieren",
    reopen: "Wieder öffnen",
  },
  pl: {
    show: "Pokaż",
    open: "Otwarte",
    handled: "Załatwione",
    all: "Wszystkie",
    openCount: "Otwarte: {count, number}",
    empty: "Nic tu nie ma.",
    page: "Dotyczy strony {page}",
    reports: "{reporter} zgłasza gracza {reported}",
    formerName: "Nazwa w chwili zgłoszenia: <b>{name}</b>",
    expires:
      "Jedno z tych kont usunięto. Zgłoszenie zniknie {time} albo w ciągu godziny od oznaczenia go jako załatwione.",
    goesSoon: "Jedno z tych kont usunięto, więc zgłoszenie zniknie w ciągu godziny.",
    markHandled: "Oznacz jako załatwione",
    reopen: "Otwórz ponownie",
  },
});
