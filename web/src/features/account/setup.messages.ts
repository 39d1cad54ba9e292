import { defineMessages } from "@/i18n/messages";

/** Keys in capitals are the server's reasons for a refusal. */
export const messages = defineMessages({
  en: {
    title: "Become this site’s admin",
    lead: "Choose a name and a password. No mail is sent, so you can start at once.",
    existing: "If you have an account here already, give its username and password.",
    submit: "Become the admin",
    done: "You are this site’s admin",
    next: "Make a game in the studio. To let others make games too, give them the designer’s role in the administration.",
    studio: "Open the studio",
    administration: "Administration",
    BAD_LINK:
      "This link is incomplete, has expired or has been used. While the site has no admin, “parlour up” prints a new one each time it starts.",
  },
  de: {
    title: "Admin dieser Seite werden",
    lead: "Wähle einen Namen und ein Passwort. Es wird keine E-Mail verschickt, du kannst also gleich loslegen.",
    existing: "Wenn du hier schon ein Konto hast, gib dessen Benutzernamen und Passwort an.",
    submit: "Admin werden",
    done: "Du bist Admin dieser Seite",
    next: "Entwirf ein Spiel im Studio. Sollen auch andere Spiele entwerfen, gib ihnen in der Verwaltung die Designer-Rolle.",
    studio: "Zum Studio",
    administration: "Verwaltung",
    BAD_LINK:
      "Dieser Link ist unvollständig, abgelaufen oder schon benutzt. Solange die Seite keinen Admin hat, zeigt „parlour up“ bei jedem Start einen neuen.",
  },
  pl: {
    title: "Zostań administratorem serwisu",
    lead: "Wybierz nazwę i hasło. Nie wysyłamy żadnej wiadomości, więc możesz zacząć od razu.",
    existing: "Jeśli masz tu już konto, podaj jego nazwę i hasło.",
    submit: "Zostań administratorem",
    done: "Jesteś administratorem serwisu",
    next: "Stwórz grę w studiu. Aby inni też mogli tworzyć gry, nadaj im rolę projektanta w administracji.",
    studio: "Otwórz studio",
    administration: "Administracja",
    BAD_LINK:
      "Ten link jest niepełny, wygasł albo został już użyty. Dopóki serwis nie ma administratora, „parlour up” przy każdym starcie wypisuje nowy.",
  },
});
