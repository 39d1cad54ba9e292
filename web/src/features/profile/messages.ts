import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    change: "{name}: change the name",
    title: "What shall we call you?",
    name: "Name",
    hint: "Everyone at your table sees it.",
    save: "Save",
    otherName: "That name could be taken for somebody else’s, so it is now “{name}”.",
  },
  de: {
    change: "{name}: Namen ändern",
    title: "Wie sollen wir dich nennen?",
    name: "Name",
    hint: "Alle an deinem Tisch sehen ihn.",
    save: "Speichern",
    otherName:
      "Dieser Name ließe sich mit einem anderen verwechseln, deshalb lautet er jetzt „{name}“.",
  },
  pl: {
    change: "{name}: zmień imię",
    title: "Jak mamy cię nazywać?",
    name: "Imię",
    hint: "Widzą je wszyscy przy twoim stole.",
    save: "Zapisz",
    otherName: "To imię można by pomylić z cudzym, więc teraz brzmi „{name}”.",
  },
});
