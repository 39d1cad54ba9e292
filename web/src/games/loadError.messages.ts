import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { broken: "The last save has an error, so the version before it is played." },
  de: { broken: "Der letzte Stand hat einen Fehler, deshalb wird der vorige gespielt." },
  pl: { broken: "Ostatni zapis ma błąd, więc gra toczy się w poprzedniej wersji." },
});
