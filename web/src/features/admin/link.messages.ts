import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Administration",
  },
  de: {
    title: "Verwaltung",
  },
  pl: {
    title: "Administracja",
  },
});
