import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    link: "Find players",
    find: "Find players",
    offers: "Challenges and invitations",
    title: "Nobody to play with?",
    lead: "See who is waiting in the lobby, or let it find you a match.",
  },
  de: {
    link: "Mitspieler",
    find: "Mitspieler finden",
    offers: "Herausforderungen und Einladungen",
    title: "Niemand zum Spielen da?",
    lead: "Sieh nach, wer in der Lobby wartet, oder lass dir eine Partie vermitteln.",
  },
  pl: {
    link: "Szukaj gry",
    find: "Znajdź graczy",
    offers: "Wyzwania i zaproszenia",
    title: "Nie masz z kim zagrać?",
    lead: "Zobacz, kto czeka w poczekalni, albo pozwól dobrać sobie przeciwników.",
  },
});
