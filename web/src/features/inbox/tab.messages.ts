import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Inbox",
    unread: "{count, plural, one {# unread message} other {# unread messages}}",
  },
  de: {
    title: "Postfach",
    unread: "{count, plural, one {# ungelesene Nachricht} other {# ungelesene Nachrichten}}",
  },
  pl: {
    title: "Skrzynka",
    unread:
      "{count, plural, one {# nieprzeczytana wiadomość} few {# nieprzeczytane wiadomości} other {# nieprzeczytanych wiadomości}}",
  },
});
