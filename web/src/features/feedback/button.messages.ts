import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { feedback: "Feedback", report: "Report this player" },
  de: { feedback: "Feedback", report: "Diese Person melden" },
  pl: { feedback: "Prześlij opinię", report: "Zgłoś tę osobę" },
});
