import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    numbered: "You are now “{name}”. A guest’s name gets a number when a member has one like it.",
  },
  de: {
    numbered:
      "Du heißt jetzt „{name}“. Der Name eines Gasts bekommt eine Nummer, wenn ein Mitglied ähnlich heißt.",
  },
  pl: {
    numbered:
      "Nazywasz się teraz „{name}”. Imię gościa dostaje numer, gdy ktoś z kontem ma podobną nazwę.",
  },
});
