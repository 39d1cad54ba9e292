import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { name: "Klejnoty", tagline: "Trade in gems, build up your house and win patrons over." },
  de: {
    name: "Klejnoty",
    tagline: "Handle mit Edelsteinen, bau dein Haus aus und gewinne Gönner.",
  },
  pl: {
    name: "Klejnoty",
    tagline: "Handluj klejnotami, rozwijaj interes i zjednuj sobie patronów.",
  },
});
