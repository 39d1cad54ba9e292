import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Your tables",
    return: "Return",
    open: "Open",
    ended: "Ended · see the result",
    yourTurn: "Your turn",
    next: "Next match",
    waiting: "{count, plural, one {# match waits} other {# matches wait}} for you",
    timeLeft: "{time} left",
    takebackAsked: "You are asked for a takeback",
    closes: "Closes in {time}, unless you play on",
  },
  de: {
    title: "Deine Tische",
    return: "Zurückkehren",
    open: "Öffnen",
    ended: "Beendet · sieh dir das Ergebnis an",
    yourTurn: "Du bist dran",
    next: "Nächste Partie",
    waiting: "{count, plural, one {# Partie wartet} other {# Partien warten}} auf dich",
    timeLeft: "Noch {time}",
    takebackAsked: "Jemand bittet um eine Rücknahme",
    closes: "Noch {time}, dann wird der Tisch geschlossen",
  },
  pl: {
    title: "Twoje stoły",
    return: "Wróć",
    open: "Otwórz",
    ended: "Koniec partii · zobacz wynik",
    yourTurn: "Twój ruch",
    next: "Następna partia",
    waiting:
      "{count, plural, one {czeka na ciebie # partia} few {czekają na ciebie # partie} other {czeka na ciebie # partii}}",
    timeLeft: "Do końca: {time}",
    takebackAsked: "Ktoś prosi o cofnięcie ruchu",
    closes: "Do zamknięcia stołu: {time}",
  },
});
