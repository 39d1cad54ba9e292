import type { Click, Heap } from "./clicks";
import type { Stage } from "./useKeyboard";

/** What the parts of the board need in order to take clicks. */
export interface Hands {
  held: Heap | undefined;
  allows(click: Click): boolean;
  press(click: Click): void;
}

/** A button's props. It is never `disabled`, which would throw the focus off the board. */
export function clickable(hands: Hands | undefined, click: Click) {
  const open = hands?.allows(click) ?? false;
  return {
    "aria-disabled": !open,
    "data-stage": ("heap" in click ? "picking" : "laying") satisfies Stage,
    tabIndex: open ? 0 : -1,
    onClick: () => hands?.press(click),
  };
}

/** The `data-spot` of a workshop or of the centre. */
export function sourceSpot(workshop: number | null): string {
  return workshop === null ? "centre" : `workshop-${workshop}`;
}
