import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    terms: "How this table plays",
    perMove: "{time} for each move",
    rated: "Rated match",
    casual: "Casual match",
    ratedRematch: "A rematch is rated",
    casualRematch: "A rematch is casual",
    open: "Rated if members take every seat",
    whyVariant: "House rules are not rated.",
    whyPlayers: "It is rated only with a different member on every seat: no guests or bots.",
    whyLimit: "Between the same people, only three matches a day are rated.",
    clockChanged: "The host has changed the clock: {clock}.",
    acceptClock: "Accept the clock",
    awaitingConsent: "Waiting for {names} to accept the new clock.",
    blocked:
      "No match can start, because of a block between two people at this table. One of them has to leave first.",
    whyCooperative: "Everyone wins or loses together, so there is nobody to be rated against.",
    whyPlaytest: "A game in the making is never rated.",
  },
  de: {
    terms: "So wird an diesem Tisch gespielt",
    perMove: "{time} pro Zug",
    rated: "Gewertete Partie",
    casual: "Ungewertete Partie",
    ratedRematch: "Eine Revanche wird gewertet",
    casualRematch: "Eine Revanche wird nicht gewertet",
    open: "Gewertet, wenn auf allen Plätzen Mitglieder sitzen",
    whyVariant: "Hausregeln werden nicht gewertet.",
    whyPlayers:
      "Gewertet wird nur mit einem anderen Mitglied auf jedem Platz, ohne Gäste und Bots.",
    whyLimit: "Zwischen denselben Personen werden nur drei Partien am Tag gewertet.",
    clockChanged: "Der Gastgeber hat die Uhr geändert: {clock}.",
    acceptClock: "Uhr annehmen",
    awaitingConsent: "Die neue Uhr muss noch angenommen werden von: {names}.",
    blocked:
      "Wegen einer Blockierung zwischen zwei Personen an diesem Tisch kann keine Partie beginnen. Eine von ihnen muss zuerst gehen.",
    whyCooperative: "Alle gewinnen oder verlieren gemeinsam, deshalb wird nicht gewertet.",
    whyPlaytest: "Ein Spiel in Arbeit wird nie gewertet.",
  },
  pl: {
    terms: "Jak gra się przy tym stole",
    perMove: "{time} na ruch",
    rated: "Partia rankingowa",
    casual: "Partia towarzyska",
    ratedRematch: "Rewanż będzie rankingowy",
    casualRematch: "Rewanż będzie towarzyski",
    open: "Rankingowa, jeśli wszystkie miejsca zajmą osoby z kontem",
    whyVariant: "Zasady domowe nie liczą się do rankingu.",
    whyPlayers: "Do rankingu każde miejsce musi zajmować inna osoba z kontem, bez gości i botów.",
    whyLimit: "Między tymi samymi osobami do rankingu liczą się tylko trzy partie dziennie.",
    clockChanged: "Gospodarz zmienia zegar: {clock}.",
    acceptClock: "Zaakceptuj zegar",
    awaitingConsent: "Czekamy, aż nowy zegar zaakceptuje: {names}.",
    blocked:
      "Partia nie może się zacząć z powodu blokady między dwiema osobami przy tym stole. Jedna z nich musi najpierw odejść.",
    whyCooperative:
      "Wszyscy wygrywają lub przegrywają razem, więc partia nie liczy się do rankingu.",
    whyPlaytest: "Gra w przygotowaniu nigdy nie jest rankingowa.",
  },
});
