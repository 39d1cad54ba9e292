import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Friends",
    requests: "{count, plural, one {# friend request} other {# friend requests}}",
  },
  de: {
    title: "Freunde",
    requests: "{count, plural, one {# Freundschaftsanfrage} other {# Freundschaftsanfragen}}",
  },
  pl: {
    title: "Znajomi",
    requests:
      "{count, plural, one {# prośba} few {# prośby} other {# próśb}} o dodanie do znajomych",
  },
});
