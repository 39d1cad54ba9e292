import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { games: "Games", players: "{max} players", playerRange: "{min}–{max} players" },
  de: { games: "Spiele", players: "{max} Personen", playerRange: "{min}–{max} Personen" },
  pl: { games: "Gry", players: "dla {max} osób", playerRange: "dla {min}–{max} osób" },
});
