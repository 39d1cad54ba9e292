import { defineMessages } from "@/i18n/messages";

/** Words that every game needs. */
export const messages = defineMessages({
  en: {
    rules: "Rules",
    "level.easy": "Easy",
    "level.medium": "Medium",
    "level.hard": "Hard",
    "level.expert": "Expert",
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
    bot: "Bot ({level})",
    numberedBot: "Bot {number} ({level})",
    unnamed: "Gracz {number}",
    deleted: "Usunięty gracz",
    atScreen: "Gracz {number} (przy ekranie: {name})",
  },
});
