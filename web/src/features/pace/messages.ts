import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    noClock: "No clock",
    perMove: "{time} for each move",
    bank: "{bank} + {increment} a move",
    bankAlone: "{bank} for the whole match",
    seconds: "{count, plural, one {# second} other {# seconds}}",
    minutes: "{count, plural, one {# minute} other {# minutes}}",
    hours: "{count, plural, one {# hour} other {# hours}}",
    days: "{count, plural, one {# day} other {# days}}",
  },
  de: {
    noClock: "Ohne Uhr",
    perMove: "{time} pro Zug",
    bank: "{bank} + {increment} pro Zug",
    bankAlone: "{bank} für die ganze Partie",
    seconds: "{count, plural, one {# Sekunde} other {# Sekunden}}",
    minutes: "{count, plural, one {# Minute} other {# Minuten}}",
    hours: "{count, plural, one {# Stunde} other {# Stunden}}",
    days: "{count, plural, one {# Tag} other {# Tage}}",
  },
  pl: {
    noClock: "Bez zegara",
    perMove: "{time} na ruch",
    bank: "{bank} + {increment} za ruch",
    bankAlone: "{bank} na całą partię",
    seconds: "{count, plural, one {# sekunda} few {# sekundy} other {# sekund}}",
    minutes: "{count, plural, one {# minuta} few {# minuty} other {# minut}}",
    hours: "{count, plural, one {# godzina} few {# godziny} other {# godzin}}",
    days: "{count, plural, one {# dzień} few {# dni} other {# dni}}",
  },
});
