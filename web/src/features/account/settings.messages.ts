import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    logOut: "Log out",
    everywhere: "Log out everywhere",
    pending: "<b>{email}</b> waits to be verified.",
    resend: "Get a new link",
    language: "Language",
    languageHint: "For these pages, and for the mail that we send you.",
    password: "Change password",
    savePassword: "Save the password",
    passwordChanged: "Your password is changed, and your other devices are logged out.",
    email: "Change email address",
    emailLead: "The change takes effect when you open the link that we mail to the new address.",
    saveEmail: "Send the link",
    emailSent: "A link is on its way to the new address.",
    emailKept: "Your address stays as it is.",
    data: "Download my data",
    dataLead: "One JSON file with all that this site holds about you.",
    othersKeep:
      "Whoever has blocked you still sees the name that you had then. When a member changes their name, the old one is held back for 30 days, as a hash.",
    download: "Download",
    delete: "Delete my account",
    deleteGuest: "Delete my data",
    deleteLead:
      "This erases your name, messages, friends and statistics, and can’t be undone. Your opponents keep their matches, against a “Deleted player”.",
    mailGoes: "Mail that the site has stored for you goes too. This stays:",
    reportsStay:
      "An open report by you or about you, with its comment, the quoted messages and the reported name, until it is handled and for 90 days at most.",
    nameStays:
      "A hash of your username, linked to nobody, for 30 days, so that nobody can pose as you.",
    deleteNow: "Delete for good",
  },
  de: {
    logOut: "Abmelden",
    everywhere: "Überall abmelden",
    pending: "<b>{email}</b> wartet auf Bestätigung.",
    resend: "Neuen Link anfordern",
    language: "Sprache",
    languageHint: "Für diese Seiten und für unsere E-Mails an dich.",
    password: "Passwort ändern",
    savePassword: "Passwort speichern",
    passwordChanged: "Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.",
    email: "E-Mail-Adresse ändern",
    emailLead:
      "Die Änderung gilt, sobald du den Link öffnest, den wir an die neue Adresse schicken.",
    saveEmail: "Link senden",
    emailSent: "Ein Link an die neue Adresse ist unterwegs.",
    emailKept: "Deine Adresse bleibt, wie sie ist.",
    data: "Meine Daten herunterladen",
    dataLead: "Eine JSON-Datei mit allem, was diese Seite über dich gespeichert hat.",
    othersKeep:
      "Wer dich blockiert hat, sieht weiter deinen damaligen Namen. Ändert ein Mitglied den Namen, bleibt der alte 30 Tage gesperrt, gespeichert als Hashwert.",
    download: "Herunterladen",
    delete: "Mein Konto löschen",
    deleteGuest: "Meine Daten löschen",
    deleteLead:
      "Das löscht deinen Namen, deine Nachrichten, Freunde und Statistik und lässt sich nicht rückgängig machen. Wer gegen dich gespielt hat, behält die Partien; dort steht dann „Gelöschte Person“.",
    mailGoes: "Auch Mails, die die Seite für dich gespeichert hat, werden gelöscht. Das bleibt:",
    reportsStay:
      "Eine offene Meldung von dir oder über dich, mit Kommentar, zitierten Nachrichten und dem gemeldeten Namen, bis sie erledigt ist und höchstens 90 Tage.",
    nameStays:
      "Ein Hashwert deines Benutzernamens, mit niemandem verknüpft, für 30 Tage, damit sich niemand für dich ausgibt.",
    deleteNow: "Endgültig löschen",
  },
  pl: {
    logOut: "Wyloguj się",
    everywhere: "Wyloguj się wszędzie",
    pending: "Adres <b>{email}</b> czeka na potwierdzenie.",
    resend: "Poproś o nowy link",
    language: "Język",
    languageHint: "Dla tych stron i dla wiadomości, które do ciebie wysyłamy.",
    password: "Zmień hasło",
    savePassword: "Zapisz hasło",
    passwordChanged: "Hasło zostało zmienione, a pozostałe urządzenia wylogowane.",
    email: "Zmień adres e-mail",
    emailLead: "Zmiana zacznie obowiązywać, gdy otworzysz link wysłany na nowy adres.",
    saveEmail: "Wyślij link",
    emailSent: "Link jest już w drodze na nowy adres.",
    emailKept: "Twój adres pozostaje bez zmian.",
    data: "Pobierz moje dane",
    dataLead: "Jeden plik JSON ze wszystkim, co ta strona o tobie przechowuje.",
    othersKeep:
      "Kto cię zablokował, nadal widzi twoją ówczesną nazwę. Po zmianie nazwy konta stara jest zastrzeżona przez 30 dni, w postaci skrótu (hasha).",
    download: "Pobierz",
    delete: "Usuń moje konto",
    deleteGuest: "Usuń moje dane",
    deleteLead:
      "Usuniemy twoją nazwę, wiadomości, znajomych i statystyki. Nie da się tego cofnąć. Przeciwnicy zachowają swoje partie, a zamiast ciebie będzie w nich „Usunięty gracz”.",
    mailGoes: "Znikną też e-maile, które strona dla ciebie zapisała. Zostaną:",
    reportsStay:
      "Otwarte zgłoszenie od ciebie lub na ciebie, z komentarzem, cytowanymi wiadomościami i zgłoszoną nazwą, do czasu rozpatrzenia i najwyżej przez 90 dni.",
    nameStays:
      "Skrót (hash) twojej nazwy, z nikim niepowiązany, przez 30 dni, aby nikt się pod ciebie nie podszył.",
    deleteNow: "Usuń na zawsze",
  },
});
