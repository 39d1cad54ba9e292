import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { link: "Studio" },
  de: { link: "Studio" },
  pl: { link: "Studio" },
});
