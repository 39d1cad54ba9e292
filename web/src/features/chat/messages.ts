import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Chat",
    empty: "Nobody has said anything yet.",
    paused: "The chat is paused. It will be back by itself.",
    watching: "Spectators can read along.",
    say: "Say something",
    send: "Send",
    emoji: "Add an emoji",
    formats: "**bold** and *italics* work",
    tooLong: "{count, plural, one {# character} other {# characters}} too many",
  },
  de: {
    title: "Chat",
    empty: "Noch hat niemand etwas gesagt.",
    paused: "Der Chat pausiert. Er kommt von selbst wieder.",
    watching: "Wer zuschaut, kann mitlesen.",
    say: "Sag etwas",
    send: "Senden",
    emoji: "Emoji einfügen",
    formats: "**fett** und *kursiv* gehen auch",
    tooLong: "{count, plural, one {# Zeichen} other {# Zeichen}} zu viel",
  },
  pl: {
    title: "Czat",
    empty: "Nikt jeszcze nic nie napisał.",
    paused: "Czat jest wstrzymany. Wróci sam.",
    watching: "Widzowie mogą czytać czat.",
    say: "Napisz coś",
    send: "Wyślij",
    emoji: "Dodaj emoji",
    formats: "Działa **pogrubienie** i *kursywa*",
    tooLong: "O {count, plural, one {# znak} few {# znaki} other {# znaków}} za dużo",
  },
});
