import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Dashboard",
  },
  de: {
    title: "Mein Bereich",
  },
  pl: {
    title: "Twój panel",
  },
});
