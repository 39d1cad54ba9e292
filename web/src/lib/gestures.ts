/**
 * One gesture answers one question. A click may bring up the next question in the same place, such
 * as a dialog, the hotseat curtain or the next player's move. So the rest of a double click, of a
 * double tap and of a held key reaches nothing, except on a control marked `data-repeatable`.
 */

export const DOUBLE_CLICK_MS = 500;
/** How far apart the two halves of a double tap may land. */
const DOUBLE_TAP_PX = 32;

export interface Press {
  time: number;
  x: number;
  y: number;
  /** The browser's count of a mouse's clicks. Browsers don't all count taps, so a tap has none. */
  clickCount?: number;
  /** The repeatable control that it landed on, if any. */
  repeatable: object | null;
}

/** Whether `press` belongs to the same gesture as `click`, the last one that was let through. */
export function isRepeat(press: Press, click: Press | undefined): boolean {
  if (!click || press.time - click.time >= DOUBLE_CLICK_MS) return false;
  if (press.repeatable && press.repeatable === click.repeatable) return false;
  if (press.clickCount !== undefined) return press.clickCount > 1;
  return Math.hypot(press.x - click.x, press.y - click.y) <= DOUBLE_TAP_PX;
}

/** Whether a key may repeat while it is held: to move about, to scroll or to type. */
export function mayRepeat(key: string, isTyping: boolean): boolean {
  if (key === "Enter" || key === "Escape") return false;
  return isTyping || key === " " || key.length > 1;
}

const closest = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

function pressOf(event: MouseEvent, clickCount?: number): Press {
  const repeatable = closest(event, "[data-repeatable]");
  return { time: event.timeStamp, x: event.clientX, y: event.clientY, clickCount, repeatable };
}

/** Applies the rule to the whole page, ahead of every other listener. */
export function dropRepeatedInput() {
  const first = { capture: true };
  let lastClick: Press | undefined;
  let byMouse = true;
  let isDropped = false;

  function onPointerDown(event: PointerEvent) {
    byMouse = event.pointerType === "mouse";
    isDropped = !byMouse && isRepeat(pressOf(event), lastClick);
  }

  function onMouseDown(event: MouseEvent) {
    if (byMouse) isDropped = isRepeat(pressOf(event, event.detail), lastClick);
    // The browser still acts on it, so that a double click selects a word.
    if (isDropped) event.stopPropagation();
  }

  function onClick(event: MouseEvent) {
    // A key or an assistive tool has clicked, and no pointer.
    if (event.detail === 0) return;
    if (isDropped) cancel(event);
    else lastClick = closest(event, "[aria-disabled=true]") ? undefined : pressOf(event);
    isDropped = false;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!event.repeat || event.ctrlKey || event.metaKey) return;
    if (closest(event, "[data-repeatable]")) return;
    if (!mayRepeat(event.key, !!closest(event, "input, textarea"))) cancel(event);
  }

  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("touchstart", (event) => isDropped && event.stopPropagation(), first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
}

function cancel(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}
