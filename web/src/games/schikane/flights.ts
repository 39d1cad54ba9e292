import type { Event } from "@/gen/games/schikane";
import { buildPile, discardPile, JOKERS, STOCK } from "./picking";

const FLIGHT = 420;
/** Time to take in where a card landed. */
const REST = 230;
const DEAL_GAP = 70;
const EASE = "cubic-bezier(0.3, 0.6, 0.25, 1)";

const finishes = (event: Event) => event.kind === "build" && event.finished;

/** When the cards that an event draws set off: a finished pile is swept away first. */
function dealTime(event: Event): number {
  return finishes(event) ? 3 * FLIGHT : FLIGHT;
}

export function duration(event: Event): number {
  return dealTime(event) + REST + (event.drawn ? REST + event.drawn.count * DEAL_GAP : 0);
}

/** The piles between which an event moves a card. A hand is `hand`. */
export function route(event: Event): { from: string; to: string } | undefined {
  switch (event.kind) {
    case "build": {
      const from =
        event.from === "discard"
          ? discardPile(event.from_pile)
          : { hand: "hand", stock: STOCK, jokers: JOKERS }[event.from];
      return { from, to: buildPile(event.pile) };
    }
    case "discard":
      return { from: "hand", to: discardPile(event.pile) };
    case "set_aside":
      return { from: STOCK, to: JOKERS };
    case "pass":
      return undefined;
  }
}

/** The keyframe that shows `card` on the spot `there`. */
function over(card: Element, there: DOMRect): Keyframe {
  const here = card.getBoundingClientRect();
  const dx = there.x + there.width / 2 - (here.x + here.width / 2);
  const dy = there.y + there.height / 2 - (here.y + here.height / 2);
  const scale = Math.min(there.width / here.width, there.height / here.height);
  return { transform: `translate(${dx}px, ${dy}px) scale(${scale})` };
}

/** Deals the cards that are marked as just drawn, one after the other. */
function deal(board: Element, draw: DOMRect, delay: number): Animation[] {
  return [...board.querySelectorAll("[data-drawn]")].map((card, index) =>
    card.animate([{ ...over(card, draw), opacity: 0 }, { opacity: 1, offset: 0.15 }, {}], {
      duration: FLIGHT,
      delay: delay + index * DEAL_GAP,
      easing: EASE,
      fill: "backwards",
    }),
  );
}

/** Lands a card. Where it finishes a pile, the pile rests and is then swept to `sweptTo`. */
function land(card: Element, start: DOMRect, sweptTo: DOMRect | undefined): Animation[] {
  const landed = { zIndex: 3, visibility: "visible", transform: "none", easing: EASE };
  const frames: Keyframe[] = [{ ...landed, ...over(card, start) }, landed];
  if (!sweptTo) return [card.animate(frames, FLIGHT)];
  const sweep = [...frames, landed, { ...landed, ...over(card, sweptTo) }];
  const under = card.previousElementSibling?.animate(
    { visibility: ["visible", "visible"] },
    FLIGHT,
  );
  return [card.animate(sweep, 3 * FLIGHT), ...(under ? [under] : [])];
}

/**
 * Flies the cards that `event` moved from where they were to where the board already shows them.
 * `released` is where the viewer let go of the card.
 */
export function fly(board: Element, event: Event, released: DOMRect | undefined): Animation[] {
  const find = (pile: string) =>
    board.querySelector(`[data-seat="${event.seat}"] [data-pile=${pile}]`) ??
    board.querySelector(`[data-pile=${pile}]`);
  const draw = find("draw")?.getBoundingClientRect();
  const way = route(event);
  const start = way && (released ?? find(way.from)?.getBoundingClientRect());
  const card = way && find(way.to)?.querySelector("[data-top]");
  return [
    ...(start && card ? land(card, start, finishes(event) ? draw : undefined) : []),
    ...(draw ? deal(board, draw, dealTime(event)) : []),
  ];
}
