import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Stop emails",
    intro:
      "Messages and invitations will still reach your inbox here, but no longer your email. Emails about your turns and matches stop too.",
    stop: "Stop the emails",
    stopped: "Done. You can turn them on again in your inbox.",
  },
  de: {
    title: "Keine E-Mails mehr",
    intro:
      "Nachrichten und Einladungen landen weiter in deinem Postfach hier, aber nicht mehr in deinen E-Mails. Auch zu deinen Zügen und Partien kommen keine mehr.",
    stop: "E-Mails abbestellen",
    stopped: "Erledigt. In deinem Postfach kannst du sie wieder einschalten.",
  },
  pl: {
    title: "Rezygnacja z e-maili",
    intro:
      "Wiadomości i zaproszenia nadal będą trafiać do twojej skrzynki tutaj, ale już nie na e-mail. Nie dostaniesz też e-maili o swoich ruchach i partiach.",
    stop: "Wyłącz e-maile",
    stopped: "Gotowe. Możesz je znowu włączyć w swojej skrzynce.",
  },
});
