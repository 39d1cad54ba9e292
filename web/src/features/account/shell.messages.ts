import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Settings",
    logIn: "Log in",
  },
  de: {
    title: "Einstellungen",
    logIn: "Anmelden",
  },
  pl: {
    title: "Ustawienia",
    logIn: "Zaloguj się",
  },
});
