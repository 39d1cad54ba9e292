import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    imprint: "Imprint",
    privacy: "Privacy",
  },
  de: {
    imprint: "Impressum",
    privacy: "Datenschutz",
  },
  pl: {
    imprint: "Nota prawna",
    privacy: "Prywatność",
  },
});
