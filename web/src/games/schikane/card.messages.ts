import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { name: "Schikane", tagline: "Build from ace to king, and get in each other’s way." },
  de: { name: "Schikane", tagline: "Vom Ass bis zum König bauen und den anderen im Weg stehen." },
  pl: { name: "Schikane", tagline: "Układaj od asa do króla i krzyżuj innym plany." },
});
