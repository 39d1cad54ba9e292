import type { Cell } from "../shapes";

export const LONG_PRESS_MS = 320;
/** A finger that has moved further than this is panning or pinching. */
const SLOP_PX = 12;

export interface Point {
  x: number;
  y: number;
}

interface Gestures {
  tap(cell: Cell): void;
  longPress(cell: Cell): void;
  /** `factor` is the change in the fingers' distance since the last call. */
  pinch(factor: number, centre: Point): void;
}

interface Finger {
  start: Point;
  at: Point;
  /** Absent once the finger can no longer be a tap. */
  cell: Cell | undefined;
  timer?: ReturnType<typeof setTimeout>;
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells taps, long presses and pinches apart. Two thumbs that overlap are still two taps. */
export class TouchGestures {
  readonly #gestures: Gestures;
  readonly #down = new Map<number, Finger>();

  constructor(gestures: Gestures) {
    this.#gestures = gestures;
  }

  start(id: number, at: Point, cell: Cell | undefined) {
    const finger: Finger = { start: at, at, cell };
    this.#down.set(id, finger);
    finger.timer = setTimeout(() => {
      const held = finger.cell;
      finger.cell = undefined;
      if (held && this.#down.size === 1) this.#gestures.longPress(held);
    }, LONG_PRESS_MS);
  }

  move(id: number, to: Point) {
    const finger = this.#down.get(id);
    if (!finger) return;
    const other = [...this.#down.values()].find((candidate) => candidate !== finger);
    if (distance(finger.start, to) > SLOP_PX) {
      for (const each of this.#down.values()) each.cell = undefined;
    }
    const before = other && distance(finger.at, other.at);
    finger.at = to;
    if (other && before && !finger.cell) {
      const centre = { x: (to.x + other.at.x) / 2, y: (to.y + other.at.y) / 2 };
      this.#gestures.pinch(distance(to, other.at) / before, centre);
    }
  }

  end(id: number) {
    const cell = this.#down.get(id)?.cell;
    this.cancel(id);
    if (cell) this.#gestures.tap(cell);
  }

  cancel(id: number) {
    clearTimeout(this.#down.get(id)?.timer);
    this.#down.delete(id);
  }
}
