import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    games: "Games",
    players: "{max, plural, one {# player} other {# players}}",
    playerRange: "{min}–{max} players",
  },
  de: {
    games: "Spiele",
    players: "{max, plural, one {# Person} other {# Personen}}",
    playerRange: "{min}–{max} Personen",
  },
  pl: {
    games: "Gry",
    players: "dla {max, plural, one {# osoby} few {# osób} other {# osób}}",
    playerRange: "dla {min}–{max} osób",
  },
});
