import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    byStandIn: "{sentence} (stand-in)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} chooses",
    takeback: "{name} takes back a turn.",
  },
  de: {
    byStandIn: "{sentence} (Vertretung)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} wählt",
    takeback: "{name} nimmt einen Zug zurück.",
  },
  pl: {
    byStandIn: "{sentence} (zastępstwo)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} wybiera",
    takeback: "{name} cofa ruch.",
  },
});
