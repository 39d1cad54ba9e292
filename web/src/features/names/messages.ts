import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { guest: "(guest)" },
  de: { guest: "(Gast)" },
  pl: { guest: "(gość)" },
});
