import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    noRules: "The designer has not written the rules down yet. The table shows what you can do.",
    actions: "The moves are {actions}.",
    roles: "Roles",
    options: "Options",
    cards: "Cards",
    copies: "{count, plural, one {# copy} other {# copies}}",
    more: "Show more ({count} left)",
  },
  de: {
    noRules: "Die Regeln sind noch nicht aufgeschrieben. Der Tisch zeigt, was du tun kannst.",
    actions: "Die Züge sind {actions}.",
    roles: "Rollen",
    options: "Optionen",
    cards: "Karten",
    copies: "{count, plural, one {# Exemplar} other {# Exemplare}}",
    more: "Mehr zeigen (noch {count})",
  },
  pl: {
    noRules: "Zasady nie zostały jeszcze spisane. Stół pokazuje, co możesz zrobić.",
    actions: "Dostępne ruchy: {actions}.",
    roles: "Role",
    options: "Opcje",
    cards: "Karty",
    copies: "{count, plural, one {# sztuka} few {# sztuki} other {# sztuk}}",
    more: "Pokaż więcej (jeszcze {count})",
  },
});
