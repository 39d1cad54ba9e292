import { defineMessages } from "@/i18n/messages";

/** What some refusals mean at a table. */
export const messages = defineMessages({
  en: {
    BLOCKED: "A block between two people at this table prevents that.",
    BAD_TICKET:
      "Your seat was given up while you were away, or the host has cleared it. Now you can watch, or take a seat if one is free.",
  },
  de: {
    BLOCKED: "Eine Blockierung zwischen zwei Personen an diesem Tisch verhindert das.",
    BAD_TICKET:
      "Dein Platz wurde in deiner Abwesenheit frei, oder der Gastgeber hat ihn geräumt. Du kannst zuschauen oder dich auf einen freien Platz setzen.",
  },
  pl: {
    BLOCKED: "Nie pozwala na to blokada między dwiema osobami przy tym stole.",
    BAD_TICKET:
      "Twoje miejsce zwolniło się pod twoją nieobecność albo zwolnił je gospodarz. Możesz oglądać grę lub zająć wolne miejsce.",
  },
});
