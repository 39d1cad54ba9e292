import type { Translate } from "@/i18n/messages";
import type { Key } from "./messages";

export const JOKER = "Jo";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/** The selector after each sign keeps phones from drawing it as an emoji. */
const SIGNS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };

export type Suit = keyof typeof SIGNS;

/** The rank, from 1 to 13, and the suit of a card that is no joker. */
export function faceOf(card: string): { rank: number; suit: Suit } {
  return { rank: RANKS.indexOf(card.slice(0, -1)) + 1, suit: card.slice(-1) as Suit };
}

/** The card as a sentence shows it: Q♥. */
export function shortName(card: string, t: Translate<Key>): string {
  const { rank, suit } = faceOf(card);
  return `${t("card.index", { rank })}${SIGNS[suit]}`;
}

/** The card in words. `value` is the rank that a joker took. */
export function fullName(card: string, t: Translate<Key>, value?: number): string {
  if (card === JOKER) {
    return value ? t("card.jokerAs", { rank: t("card.rank", { rank: value }) }) : t("card.joker");
  }
  const { rank, suit } = faceOf(card);
  return t("card.name", { rank: t("card.rank", { rank }), suit });
}

/** Numbers the twins in a hand, so that each card keeps its identity while others come and go. */
export function withCopies(hand: readonly string[]): { card: string; copy: number }[] {
  return hand.map((card, index) => ({
    card,
    copy: hand.slice(0, index).filter((earlier) => earlier === card).length,
  }));
}
