import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    loggedOut: "You are logged out.",
    deleted: "Your account and its data are deleted.",
    resend: "Send the link again",
    logOut: "Log out",
  },
  de: {
    loggedOut: "Du bist abgemeldet.",
    deleted: "Dein Konto und seine Daten sind gelöscht.",
    resend: "Link erneut senden",
    logOut: "Abmelden",
  },
  pl: {
    loggedOut: "Wylogowano cię.",
    deleted: "Twoje konto i jego dane zostały usunięte.",
    resend: "Wyślij link ponownie",
    logOut: "Wyloguj się",
  },
});
