import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Learn {name}",
    popup: "Guide",
    step: "Step {number} of {count}",
    rival: "{seats, select, 2 {Bot} other {Bot {number}}}",
    next: "Next",
    back: "Back",
    yourMove: "Your move",
    leave: "Leave the tutorial",
    playBot: "Play an easy bot",
  },
  de: {
    title: "{name} lernen",
    popup: "Anleitung",
    step: "Schritt {number} von {count}",
    rival: "{seats, select, 2 {Bot} other {Bot {number}}}",
    next: "Weiter",
    back: "Zurück",
    yourMove: "Du bist dran",
    leave: "Einführung verlassen",
    playBot: "Gegen leichten Bot spielen",
  },
  pl: {
    title: "{name}: samouczek",
    popup: "Przewodnik",
    step: "Krok {number} z {count}",
    rival: "{seats, select, 2 {Bot} other {Bot {number}}}",
    next: "Dalej",
    back: "Wstecz",
    yourMove: "Twój ruch",
    leave: "Opuść samouczek",
    playBot: "Zagraj z łatwym botem",
  },
});
