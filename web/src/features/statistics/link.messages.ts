import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    link: "Leaderboards",
  },
  de: {
    link: "Bestenlisten",
  },
  pl: {
    link: "Rankingi",
  },
});
