import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    byStandIn: "{sentence} (stand-in)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} chooses",
  },
  de: {
    byStandIn: "{sentence} (Vertretung)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} wählt",
  },
  pl: {
    byStandIn: "{sentence} (zastępstwo)",
    publicForm: "{name} {move}",
    bareMove: "{name}: {move}",
    chooses: "{name} wybiera",
  },
});
