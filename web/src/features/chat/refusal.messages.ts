import { defineMessages } from "@/i18n/messages";

/** The keys are the server's reasons for a refusal. */
export const refusals = defineMessages({
  en: {
    EMPTY_TEXT: "Write something first.",
    TEXT_TOO_LONG: "That text is too long.",
    CONTROL_CHARACTER: "The text holds an invisible control character, perhaps from pasting.",
    PLAYER_NOT_FOUND: "There is no such player any more.",
    BAD_PLAYER_ID: "There is no such player.",
    NO_INBOX: "This player is a guest, and has no inbox.",
    YOURSELF: "That player is you.",
    TOO_FAST: "You have sent a lot in a short time. Try again later.",
    NOT_SEATED: "Only those with a seat can write here.",
    BAD_UNSUBSCRIBE_LINK:
      "This link is incomplete or has expired. You can also turn the emails off in your inbox.",
    BAD_QUOTE: "One of the chosen messages no longer exists.",
  },
  de: {
    EMPTY_TEXT: "Schreib zuerst etwas.",
    TEXT_TOO_LONG: "Der Text ist zu lang.",
    CONTROL_CHARACTER: "Der Text enthält ein unsichtbares Steuerzeichen, vielleicht vom Einfügen.",
    PLAYER_NOT_FOUND: "Diese Person gibt es hier nicht mehr.",
    BAD_PLAYER_ID: "Diese Person gibt es hier nicht.",
    NO_INBOX: "Diese Person spielt als Gast und hat kein Postfach.",
    YOURSELF: "Das bist du selbst.",
    TOO_FAST: "Du hast in kurzer Zeit viel gesendet. Versuch es später noch einmal.",
    NOT_SEATED: "Hier darf nur schreiben, wer am Tisch sitzt.",
    BAD_UNSUBSCRIBE_LINK:
      "Dieser Link ist unvollständig oder abgelaufen. Du kannst die E-Mails auch in deinem Postfach abschalten.",
    BAD_QUOTE: "Eine der gewählten Nachrichten gibt es nicht mehr.",
  },
  pl: {
    EMPTY_TEXT: "Najpierw coś napisz.",
    TEXT_TOO_LONG: "Ten tekst jest za długi.",
    CONTROL_CHARACTER: "Tekst zawiera niewidoczny znak sterujący, być może wklejony.",
    PLAYER_NOT_FOUND: "Tej osoby już tu nie ma.",
    BAD_PLAYER_ID: "Nie ma takiej osoby.",
    NO_INBOX: "Ta osoba gra jako gość i nie ma skrzynki.",
    YOURSELF: "To przecież ty.",
    TOO_FAST: "Za dużo wiadomości w krótkim czasie. Spróbuj później.",
    NOT_SEATED: "Pisać mogą tu tylko osoby siedzące przy stole.",
    BAD_UNSUBSCRIBE_LINK:
      "Ten link jest niepełny albo wygasł. E-maile możesz też wyłączyć w swojej skrzynce.",
    BAD_QUOTE: "Jednej z wybranych wiadomości już nie ma.",
  },
});
