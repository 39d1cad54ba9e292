import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    name: "Mozaika",
    tagline: "Pick glazed tiles, fill your rows and set the finest wall.",
  },
  de: {
    name: "Mozaika",
    tagline: "Wähle bunte Fliesen, fülle deine Reihen und gestalte die schönste Wand.",
  },
  pl: {
    name: "Mozaika",
    tagline: "Dobieraj kafelki, zapełniaj rzędy i ułóż najpiękniejszą ścianę.",
  },
});
