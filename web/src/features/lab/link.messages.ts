import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { link: "Lab" },
  de: { link: "Labor" },
  pl: { link: "Laboratorium" },
});
