import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    skip: "Skip to the content",
    reconnecting: "The connection was lost. Reconnecting…",
    notFound: "Wrong door",
    notFoundHint: "There is no page at this address.",
  },
  de: {
    skip: "Zum Inhalt springen",
    reconnecting: "Die Verbindung ist weg. Sie wird neu aufgebaut …",
    notFound: "Falsche Tür",
    notFoundHint: "Unter dieser Adresse gibt es keine Seite.",
  },
  pl: {
    skip: "Przejdź do treści",
    reconnecting: "Połączenie zostało przerwane. Łączymy ponownie…",
    notFound: "To nie te drzwi",
    notFoundHint: "Pod tym adresem nie ma żadnej strony.",
  },
});
