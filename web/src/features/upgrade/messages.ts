import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: { upgraded: "Parlour has a new version.", reload: "Load it" },
  de: { upgraded: "Parlour hat eine neue Version.", reload: "Laden" },
  pl: { upgraded: "Jest nowa wersja Parlour.", reload: "Wczytaj" },
});
