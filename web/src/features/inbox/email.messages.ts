import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Email",
    messages: "Email me unread messages",
    invitations: "Email me invitations",
    turns: "Email me when it's my turn",
    reminders: "Email me before my time runs out",
    closingWarnings: "Email me before an unvisited match is closed",
    oneForEachTurn:
      "A turn brings one email at most, the first that applies, and none while you are at the table.",
  },
  de: {
    title: "E-Mail",
    messages: "Ungelesene Nachrichten per E-Mail schicken",
    invitations: "Einladungen per E-Mail schicken",
    turns: "E-Mail, wenn ich am Zug bin",
    reminders: "E-Mail, bevor meine Zeit abläuft",
    closingWarnings: "E-Mail, bevor eine ruhende Partie geschlossen wird",
    oneForEachTurn:
      "Pro Zug kommt höchstens eine E-Mail, die erste passende, und keine, solange du am Tisch bist.",
  },
  pl: {
    title: "E-mail",
    messages: "Wysyłaj mi nieprzeczytane wiadomości",
    invitations: "Wysyłaj mi zaproszenia",
    turns: "Wyślij e-mail, gdy jest mój ruch",
    reminders: "Wyślij e-mail, zanim skończy mi się czas",
    closingWarnings: "Wyślij e-mail przed zamknięciem nieodwiedzanej partii",
    oneForEachTurn:
      "Na jeden ruch przypada najwyżej jeden e-mail, pierwszy pasujący, i żaden, gdy jesteś przy stole.",
  },
});
