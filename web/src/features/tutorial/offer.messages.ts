import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    link: "Tutorial",
    title: "First time here?",
    lead: "Learn {name} by playing it. We’ll guide you through one match in a few minutes.",
    accept: "Show me how",
    decline: "No, thanks",
  },
  de: {
    link: "Einführung",
    title: "Zum ersten Mal hier?",
    lead: "Lern {name} beim Spielen. Wir führen dich in wenigen Minuten durch eine Partie.",
    accept: "Los geht’s",
    decline: "Nein, danke",
  },
  pl: {
    link: "Samouczek",
    title: "Pierwszy raz u nas?",
    lead: "Poznaj grę {name} w praktyce. W kilka minut przeprowadzimy cię przez jedną partię.",
    accept: "Zaczynamy",
    decline: "Nie, dziękuję",
  },
});
