import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Games in the making",
    by: "By {name}",
    version: "version {version}",
    more: "More games",
  },
  de: {
    title: "Spiele in Arbeit",
    by: "Von {name}",
    version: "Version {version}",
    more: "Mehr Spiele",
  },
  pl: {
    title: "Gry w przygotowaniu",
    by: "Autor: {name}",
    version: "wersja {version}",
    more: "Więcej gier",
  },
});
