import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Stop email copies",
    intro: "Messages and invitations will still reach your inbox here, but no longer your email.",
    stop: "Stop the emails",
    stopped: "Done. You can turn them on again in your inbox.",
  },
  de: {
    title: "E-Mail-Kopien abbestellen",
    intro:
      "Nachrichten und Einladungen landen weiter in deinem Postfach hier, aber nicht mehr in deinen E-Mails.",
    stop: "E-Mails abbestellen",
    stopped: "Erledigt. In deinem Postfach kannst du sie wieder einschalten.",
  },
  pl: {
    title: "Wyłącz kopie na e-mail",
    intro:
      "Wiadomości i zaproszenia nadal będą trafiać do twojej skrzynki tutaj, ale już nie na e-mail.",
    stop: "Wyłącz e-maile",
    stopped: "Gotowe. Możesz je znowu włączyć w swojej skrzynce.",
  },
});
