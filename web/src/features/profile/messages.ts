import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    change: "{name}: change the name",
    title: "What shall we call you?",
    name: "Name",
    hint: "Everyone at your table sees it.",
    save: "Save",
  },
  de: {
    change: "{name}: Namen ändern",
    title: "Wie sollen wir dich nennen?",
    name: "Name",
    hint: "Alle an deinem Tisch sehen ihn.",
    save: "Speichern",
  },
  pl: {
    change: "{name}: zmień imię",
    title: "Jak mamy cię nazywać?",
    name: "Imię",
    hint: "Widzą je wszyscy przy twoim stole.",
    save: "Zapisz",
  },
});
