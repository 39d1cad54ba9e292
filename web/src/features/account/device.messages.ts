import { defineMessages } from "@/i18n/messages";

/** Keys in capitals are the server's reasons for a refusal. */
export const messages = defineMessages({
  en: {
    otherDevice: "Play on another device",
    scan: "Scan this code with your other device, or open the link there. You can then play at all your tables from both.",
    qrCode: "The link as a QR code",
    secret:
      "The link works once, for {minutes} minutes. Whoever opens it can play as you, so don’t use it to invite anyone.",
    copy: "Copy the link",
    link: "Link for your other device",
    newLink: "Make a new one",
    title: "Play on this device",
    question:
      "This link lets you play here as the guest {name}. Go on only if you made it yourself, on your other device.",
    merges:
      "Any seats and matches that you have as a guest on this device will then belong to {name}. That can’t be undone.",
    logsOut:
      "You’re logged in here as {name}, and will be logged out. Your account stays as it is.",
    enter: "Play as {name}",
    cancel: "Cancel",
    toTable: "Go to the table",
    BAD_LINK:
      "This link is incomplete, has expired or has been used already. Make a new one at the table on your other device.",
  },
  de: {
    otherDevice: "Auf anderem Gerät spielen",
    scan: "Scanne diesen Code mit deinem anderen Gerät oder öffne dort den Link. Dann kannst du von beiden aus an all deinen Tischen spielen.",
    qrCode: "Der Link als QR-Code",
    secret:
      "Der Link gilt einmal und {minutes} Minuten lang. Wer ihn öffnet, kann in deinem Namen spielen. Lade also niemanden damit ein.",
    copy: "Link kopieren",
    link: "Link für dein anderes Gerät",
    newLink: "Neuen erstellen",
    title: "Auf diesem Gerät spielen",
    question:
      "Mit diesem Link spielst du hier als Gast {name}. Mach nur weiter, wenn du ihn selbst auf deinem anderen Gerät erstellt hast.",
    merges:
      "Plätze und Partien, die du auf diesem Gerät als Gast hast, gehören dann {name}. Das lässt sich nicht rückgängig machen.",
    logsOut:
      "Du bist hier als {name} angemeldet und wirst abgemeldet. Dein Konto bleibt, wie es ist.",
    enter: "Als {name} spielen",
    cancel: "Abbrechen",
    toTable: "Zum Tisch",
    BAD_LINK:
      "Dieser Link ist unvollständig, abgelaufen oder wurde schon benutzt. Erstelle auf deinem anderen Gerät am Tisch einen neuen.",
  },
  pl: {
    otherDevice: "Graj na innym urządzeniu",
    scan: "Zeskanuj ten kod drugim urządzeniem albo otwórz na nim link. Potem możesz grać przy wszystkich swoich stołach na obu.",
    qrCode: "Link jako kod QR",
    secret:
      "Link działa raz, przez {minutes} min. Kto go otworzy, może grać jako ty, więc nikogo nim nie zapraszaj.",
    copy: "Kopiuj link",
    link: "Link dla drugiego urządzenia",
    newLink: "Utwórz nowy",
    title: "Graj na tym urządzeniu",
    question:
      "Ten link pozwala grać tutaj jako gość {name}. Kontynuuj tylko wtedy, gdy pochodzi z twojego drugiego urządzenia.",
    merges:
      "Miejsca i partie, które masz na tym urządzeniu jako gość, przejmie {name}. Nie da się tego cofnąć.",
    logsOut: "Używasz tu konta {name} i nastąpi wylogowanie. Samo konto pozostanie bez zmian.",
    enter: "Graj jako {name}",
    cancel: "Anuluj",
    toTable: "Przejdź do stołu",
    BAD_LINK:
      "Ten link jest niepełny, wygasł albo został już użyty. Utwórz nowy przy stole na drugim urządzeniu.",
  },
});
