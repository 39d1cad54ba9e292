import type { Intent } from "../moves";
import type { Cell } from "../shapes";

export interface MouseActions {
  act(intent: Intent, cell: Cell): void;
  /** Shows which cell a release would act on. */
  hold(cell: Cell | undefined): void;
}

const LEFT = 0;
const RIGHT = 2;

/** The classic buttons: left opens on release, right flags at once, and both or the middle chord. */
export class Mouse {
  readonly #actions: MouseActions;
  #armed: Intent | undefined;

  constructor(actions: MouseActions) {
    this.#actions = actions;
  }

  /** `buttons` is the event's mask of all that are down. */
  down(button: number, buttons: number, cell: Cell | undefined) {
    if (!cell) return;
    const alone = (buttons & (buttons - 1)) === 0;
    if (button === RIGHT && alone) return this.#actions.act("flag", cell);
    this.#armed = button === LEFT && alone ? "open" : "chord";
    this.#actions.hold(cell);
  }

  move(cell: Cell | undefined) {
    if (this.#armed) this.#actions.hold(cell);
  }

  up(cell: Cell | undefined) {
    const intent = this.#armed;
    this.#armed = undefined;
    if (!intent) return;
    this.#actions.hold(undefined);
    if (cell) this.#actions.act(intent, cell);
  }
}
