import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { title: "API" },
  de: { title: "API" },
  pl: { title: "API" },
});
