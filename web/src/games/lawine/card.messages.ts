import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { name: "Lawine", tagline: "Pile up stones until one more sets off an avalanche." },
  de: { name: "Lawine", tagline: "Häufe Steine an, bis ein einziger alles ins Rollen bringt." },
  pl: { name: "Lawine", tagline: "Dokładaj kamienie, aż jeden z nich wywoła lawinę." },
});
