import { defineMessages } from "@/i18n/messages";

/** Each key is the id of an element of `unreachable.html`. */
export const messages = defineMessages({
  en: {
    title: "Parlour can’t be reached",
    advice:
      "You seem to be offline, or the site is down. This page opens by itself when the connection is back.",
    retry: "Try again",
  },
  de: {
    title: "Parlour ist nicht erreichbar",
    advice:
      "Du bist wohl offline, oder die Seite ist gestört. Sie öffnet sich von selbst, sobald die Verbindung wieder da ist.",
    retry: "Noch einmal versuchen",
  },
  pl: {
    title: "Brak połączenia z Parlour",
    advice:
      "Wygląda na to, że nie masz internetu albo serwis nie działa. Strona otworzy się sama, gdy połączenie wróci.",
    retry: "Spróbuj ponownie",
  },
});
