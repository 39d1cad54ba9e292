import { defineMessages } from "@/i18n/messages";

/** By the reasons that the services give an admin. */
export const refusals = defineMessages({
  en: {
    BAD_NAME: "A name needs 1 to 32 characters, and a username can’t contain @.",
    BAD_EMAIL: "That doesn’t look like an email address.",
    PLAYER_NOT_FOUND: "This player no longer exists.",
    NOTHING_TO_VERIFY: "This player no longer has an address to verify.",
    EMAIL_TAKEN: "Another account has verified that address.",
    IS_ADMIN: "An admin can’t be suspended until the role is taken away.",
    NOT_VERIFIED: "Only an account with a verified address can have a role.",
    GAME_NOT_FOUND: "This game has been deleted in the meantime.",
    MAIL_FAILED: "The mail could not be sent.",
    MAIL_NOT_FOUND: "This mail has gone out in the meantime, or has been deleted.",
    SUBMISSION_NOT_FOUND: "This has been deleted in the meantime.",
  },
  de: {
    BAD_NAME: "Ein Name braucht 1 bis 32 Zeichen, und ein Benutzername darf kein @ enthalten.",
    BAD_EMAIL: "Das sieht nicht nach einer E-Mail-Adresse aus.",
    PLAYER_NOT_FOUND: "Diesen Spieler gibt es nicht mehr.",
    NOTHING_TO_VERIFY: "Dieser Spieler hat keine unbestätigte Adresse mehr.",
    EMAIL_TAKEN: "Ein anderes Konto hat diese Adresse schon bestätigt.",
    IS_ADMIN: "Ein Admin lässt sich erst sperren, wenn ihm die Rolle entzogen ist.",
    NOT_VERIFIED: "Nur ein Konto mit bestätigter Adresse kann eine Rolle haben.",
    GAME_NOT_FOUND: "Dieses Spiel wurde inzwischen gelöscht.",
    MAIL_FAILED: "Die E-Mail ließ sich nicht versenden.",
    MAIL_NOT_FOUND: "Diese E-Mail wurde inzwischen versendet oder gelöscht.",
    SUBMISSION_NOT_FOUND: "Das wurde inzwischen gelöscht.",
  },
  pl: {
    BAD_NAME: "Nazwa musi mieć od 1 do 32 znaków, a nazwa użytkownika nie może zawierać @.",
    BAD_EMAIL: "To nie wygląda na adres e-mail.",
    PLAYER_NOT_FOUND: "Tego gracza już nie ma.",
    NOTHING_TO_VERIFY: "Ten gracz nie ma już adresu do potwierdzenia.",
    EMAIL_TAKEN: "Ten adres jest już potwierdzony na innym koncie.",
    IS_ADMIN: "Administratora można zawiesić dopiero po odebraniu mu tej roli.",
    NOT_VERIFIED: "Rolę może mieć tylko konto z potwierdzonym adresem.",
    GAME_NOT_FOUND: "Ta gra została już usunięta.",
    MAIL_FAILED: "Nie udało się wysłać wiadomości.",
    MAIL_NOT_FOUND: "Ta wiadomość została już wysłana albo usunięta.",
    SUBMISSION_NOT_FOUND: "Ten wpis został już usunięty.",
  },
});
