import type { Click, Heap } from "./clicks";
import type { Stage } from "./useKeyboard";

/** What the parts of the board need in order to take clicks. */
export interface BoardInput {
  held: Heap | undefined;
  allows(click: Click): boolean;
  /** Whether a click belongs to the suggested move. */
  suggests(click: Click): boolean;
  onClick(click: Click): void;
}

/** A button's props. It is never `disabled`, which would throw the focus off the board. */
export function clickable(input: BoardInput | undefined, click: Click) {
  const open = input?.allows(click) ?? false;
  return {
    "aria-disabled": !open,
    "data-stage": ("heap" in click ? "picking" : "laying") satisfies Stage,
    "data-suggested": input?.suggests(click) || undefined,
    tabIndex: open ? 0 : -1,
    onClick: () => input?.onClick(click),
  };
}

/** The `data-spot` of a workshop or of the centre. */
export function sourceSpot(workshop: number | null): string {
  return workshop === null ? "centre" : `workshop-${workshop}`;
}
