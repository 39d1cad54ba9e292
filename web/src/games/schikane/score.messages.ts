import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    emptied: "{name} played the last card of their stock.",
    stock: "Everyone passed, so the smallest stock wins.",
    tied: "Everyone passed, and the smallest stocks are equal.",
    draw: "Everyone passed, which is a draw in this variant.",
    left: "{count, plural, =0 {stock emptied} one {# card left} other {# cards left}}",
  },
  de: {
    emptied: "{name} ist die letzte Karte des Vorrats losgeworden.",
    stock: "Alle haben gepasst, also gewinnt der kleinste Vorrat.",
    tied: "Alle haben gepasst, und die kleinsten Vorräte sind gleich groß.",
    draw: "Alle haben gepasst. In dieser Variante ist das ein Unentschieden.",
    left: "{count, plural, =0 {Vorrat leer} one {noch # Karte} other {noch # Karten}}",
  },
  pl: {
    emptied: "{name} pozbywa się ostatniej karty z zapasu.",
    stock: "Wszyscy spasowali, więc wygrywa najmniejszy zapas.",
    tied: "Wszyscy spasowali, a najmniejsze zapasy są równe.",
    draw: "Wszyscy spasowali, co w tym wariancie oznacza remis.",
    left: "{count, plural, =0 {zapas pusty} one {została # karta} few {zostały # karty} other {zostało # kart}}",
  },
});
