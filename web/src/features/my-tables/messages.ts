import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { title: "Your tables", return: "Return" },
  de: { title: "Deine Tische", return: "Zurückkehren" },
  pl: { title: "Twoje stoły", return: "Wróć" },
});
