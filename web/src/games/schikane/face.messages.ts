import { defineMessages } from "@/i18n/messages";

/** Apart from the rest, because the card on Home needs nothing else. */
export const faceMessages = defineMessages({
  en: { "card.index": "{rank, select, 1 {A} 11 {J} 12 {Q} 13 {K} other {{rank}}}" },
  de: { "card.index": "{rank, select, 1 {A} 11 {B} 12 {D} 13 {K} other {{rank}}}" },
  pl: { "card.index": "{rank, select, 1 {A} 11 {W} 12 {D} 13 {K} other {{rank}}}" },
});
