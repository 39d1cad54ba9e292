import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Statistics",
  },
  de: {
    title: "Statistik",
  },
  pl: {
    title: "Statystyki",
  },
});
