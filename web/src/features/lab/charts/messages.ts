import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { asTable: "As a table" },
  de: { asTable: "Als Tabelle" },
  pl: { asTable: "W tabeli" },
});
