import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    conflictNotice: "{path} was also changed in another tab. Your changes to it are not saved yet.",
    compare: "Compare and choose",
    conflict: "Which {path} do you want?",
    conflictDiff:
      "What is marked as removed is only in the other tab’s. What is marked as new is only in this one’s.",
    keepMine: "Keep this tab’s",
    keepTheirs: "Take the other tab’s",
  },
  de: {
    conflictNotice:
      "{path} wurde auch in einem anderen Tab geändert. Deine Änderungen daran sind noch nicht gespeichert.",
    compare: "Vergleichen und wählen",
    conflict: "Welche Fassung von {path} möchtest du?",
    conflictDiff:
      "Was als entfernt markiert ist, steht nur im anderen Tab. Was als neu markiert ist, steht nur in diesem.",
    keepMine: "Die aus diesem Tab behalten",
    keepTheirs: "Die aus dem anderen Tab nehmen",
  },
  pl: {
    conflictNotice:
      "Plik {path} zmieniono też w innej karcie. Twoje zmiany w nim nie są jeszcze zapisane.",
    compare: "Porównaj i wybierz",
    conflict: "Którą postać pliku {path} zachować?",
    conflictDiff:
      "To, co oznaczono jako usunięte, jest tylko w tamtej karcie. To, co oznaczono jako nowe, jest tylko w tej.",
    keepMine: "Zachowaj z tej karty",
    keepTheirs: "Weź z tamtej karty",
  },
});
