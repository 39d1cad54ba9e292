import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    language: "Language",
    light: "Switch to the light theme",
    dark: "Switch to the dark theme",
  },
  de: {
    language: "Sprache",
    light: "Zum hellen Design wechseln",
    dark: "Zum dunklen Design wechseln",
  },
  pl: { language: "Język", light: "Włącz jasny motyw", dark: "Włącz ciemny motyw" },
});
