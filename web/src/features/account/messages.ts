import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    register: "Create an account",
    keepsMatches: "The matches that you have played as {name} come with you.",
    haveAccount: "I have an account",
    logIn: "Log in",
    comesAlong:
      "Your seats, matches and everything else that you have as {name} move to your account.",
    staysBehind: "You have registered as {name}. Its matches don’t move to another account.",
    forgot: "Forgot your password?",
    forgotLead: "Give us your account’s address, and we’ll mail you a link to choose a new one.",
    sendLink: "Send the link",
    resetSent: "If that address has an account, a link is on its way. It works for an hour.",
    reset: "Choose a new password",
    setPassword: "Set the password",
    resetDone: "Your password is set, and your account is logged out everywhere.",
    newLink: "Get a new link",
    checkMail: "Check your mail",
    sentTo:
      "We have written to <b>{email}</b>. Open the link within 24 hours to verify the address.",
    askAddress: "Give us the address that you registered with, and we’ll mail the link again.",
    spam: "Nothing there? Look in the spam folder too.",
    resend: "Send the link again",
    resent: "If the address still waits to be verified, another link is on its way.",
    wrongAddress: "Wrong address?",
    correctLead:
      "Give the username and password that you registered with, and the right address. You need no new invitation.",
    playMeanwhile: "Play in the meantime",
    verify: "Verify your address",
    verified: "Your address is verified",
    welcome:
      "Friends, your inbox and your statistics are in the dashboard, at the top of every page.",
    logInNow: "You can log in now.",
    goOn: "Continue",
    knownAddress:
      "If the address has an account already, the mail says so and has no link to verify. Log in to that account instead.",
  },
  de: {
    register: "Konto erstellen",
    keepsMatches: "Die Partien, die du als {name} gespielt hast, nimmst du mit.",
    haveAccount: "Ich habe schon ein Konto",
    logIn: "Anmelden",
    comesAlong:
      "Deine Plätze, Partien und alles andere, was du als {name} hast, nimmst du in dein Konto mit.",
    staysBehind:
      "Du hast dich als {name} registriert. Die Partien dieses Kontos lassen sich nicht in ein anderes übernehmen.",
    forgot: "Passwort vergessen?",
    forgotLead:
      "Nenn uns die Adresse deines Kontos. Wir schicken dir einen Link, mit dem du ein neues wählst.",
    sendLink: "Link senden",
    resetSent:
      "Falls zu dieser Adresse ein Konto gehört, ist ein Link unterwegs. Er gilt eine Stunde.",
    reset: "Neues Passwort wählen",
    setPassword: "Passwort festlegen",
    resetDone: "Dein Passwort ist festgelegt, und dein Konto ist überall abgemeldet.",
    newLink: "Neuen Link anfordern",
    checkMail: "Schau in dein Postfach",
    sentTo:
      "Wir haben an <b>{email}</b> geschrieben. Öffne den Link innerhalb von 24 Stunden, um die Adresse zu bestätigen.",
    askAddress:
      "Nenn uns die Adresse, mit der du dich registriert hast. Wir schicken den Link noch einmal.",
    spam: "Nichts da? Schau auch im Spam-Ordner nach.",
    resend: "Link erneut senden",
    resent: "Falls die Adresse noch auf Bestätigung wartet, ist ein neuer Link unterwegs.",
    wrongAddress: "Falsche Adresse?",
    correctLead:
      "Gib den Benutzernamen und das Passwort deiner Registrierung an, und die richtige Adresse. Eine neue Einladung brauchst du nicht.",
    playMeanwhile: "So lange spielen",
    verify: "Adresse bestätigen",
    verified: "Deine Adresse ist bestätigt",
    welcome:
      "Freunde, Postfach und Statistik findest du oben auf jeder Seite unter „Mein Bereich“.",
    logInNow: "Du kannst dich jetzt anmelden.",
    goOn: "Weiter",
    knownAddress:
      "Gehört zu der Adresse schon ein Konto, steht das in der Mail, und es gibt keinen Link zum Bestätigen. Melde dich dann dort an.",
  },
  pl: {
    register: "Załóż konto",
    keepsMatches: "Partie rozegrane jako {name} zostaną na twoim koncie.",
    haveAccount: "Mam już konto",
    logIn: "Zaloguj się",
    comesAlong:
      "Twoje miejsca przy stołach, partie i wszystko, co masz jako {name}, przejdą na twoje konto.",
    staysBehind: "Masz już konto {name}. Jego partii nie da się przenieść na inne konto.",
    forgot: "Nie pamiętasz hasła?",
    forgotLead: "Podaj adres swojego konta, a wyślemy link do ustawienia nowego hasła.",
    sendLink: "Wyślij link",
    resetSent: "Jeśli ten adres ma konto, link jest już w drodze. Będzie ważny przez godzinę.",
    reset: "Wybierz nowe hasło",
    setPassword: "Ustaw hasło",
    resetDone: "Hasło zostało ustawione, a konto wylogowane na wszystkich urządzeniach.",
    newLink: "Poproś o nowy link",
    checkMail: "Sprawdź pocztę",
    sentTo:
      "Wysłaliśmy wiadomość na adres <b>{email}</b>. Otwórz link w ciągu 24 godzin, aby go potwierdzić.",
    askAddress: "Podaj adres użyty przy rejestracji, a wyślemy link ponownie.",
    spam: "Nic nie przyszło? Zajrzyj też do spamu.",
    resend: "Wyślij link ponownie",
    resent: "Jeśli adres wciąż czeka na potwierdzenie, kolejny link jest już w drodze.",
    wrongAddress: "Błędny adres?",
    correctLead:
      "Podaj nazwę i hasło użyte przy rejestracji oraz poprawny adres. Nowe zaproszenie nie jest potrzebne.",
    playMeanwhile: "Zagraj w międzyczasie",
    verify: "Potwierdź adres",
    verified: "Adres został potwierdzony",
    welcome: "Znajomych, skrzynkę i statystyki znajdziesz w panelu u góry każdej strony.",
    logInNow: "Możesz się teraz zalogować.",
    goOn: "Dalej",
    knownAddress:
      "Jeśli ten adres ma już konto, wiadomość o tym poinformuje i nie będzie w niej linku do potwierdzenia. Zaloguj się wtedy na to konto.",
  },
});
