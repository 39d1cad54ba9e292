import { defineMessages } from "@/i18n/messages";

/** Words that every game needs. */
export const messages = defineMessages({
  en: {
    rules: "Rules",
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    "level.expert": "Expert",
    "level.learned:200": "Self-taught",
    bot: "Bot ({level})",
    numberedBot: "Bot {number} ({level})",
    unnamed: "Player {number}",
    deleted: "Deleted player",
    atScreen: "Player {number} (at {name}’s screen)",
  },
  de: {
    rules: "Regeln",
    "level.easy": "Leicht",
    "level.medium": "Mittel",
    "level.hard": "Schwer",
    "level.expert": "Meisterhaft",
    "level.learned:200": "Selbstlernend",
    bot: "Bot ({level})",
    numberedBot: "Bot {number} ({level})",
    unnamed: "Person {number}",
    deleted: "Gelöschte Person",
    atScreen: "Person {number} (am Gerät von {name})",
  },
  pl: {
    rules: "Zasady",
    "level.easy": "Łatwy",
    "level.medium": "Średni",
    "level.hard": "Trudny",
    "level.expert": "Mistrzowski",
    "level.learned:200": "Samouk",
    bot: "Bot ({level})",
    numberedBot: "Bot {number} ({level})",
    unnamed: "Gracz {number}",
    deleted: "Usunięty gracz",
    atScreen: "Gracz {number} (przy ekranie: {name})",
  },
});
