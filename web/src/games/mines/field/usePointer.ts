import { type RefObject, useEffect, useEffectEvent } from "react";
import type { Intent } from "../moves";
import type { Cell } from "../shapes";
import { Mouse, type MouseActions } from "./mouse";
import { TouchGestures } from "./touch";
import type { Zoom } from "./useZoom";

const RIGHT_BUTTON = 2;
const WHEEL_PX_TO_DOUBLE = 300;

function cellOf({ target, clientX }: MouseEvent | Touch, grid: Element): Cell | undefined {
  if (!(target instanceof Element)) return undefined;
  const row = target.closest("[role=row]");
  if (row?.parentElement !== grid) return undefined;
  const index = Number(row.ariaRowIndex) - 1;
  if (target !== row) return [index, Number(target.ariaColIndex) - 1];
  // For two frames after a tall board's row scrolls into view, the browser can't hit its cells.
  const { left, width } = row.getBoundingClientRect();
  return [index, Math.floor(((clientX - left) / width) * row.childElementCount)];
}

interface Handlers extends MouseActions {
  /** What a tap, or a plain click, does to a cell. A long press does the other. */
  primary(cell: Cell): Intent;
}

/** Feeds a grid's mouse and touch events to the gestures. Panning is the browser's own scrolling. */
export function usePointer(ref: RefObject<HTMLElement | null>, zoom: Zoom, handlers: Handlers) {
  const act = useEffectEvent((intent: Intent, cell: Cell) =>
    handlers.act(intent === "open" ? handlers.primary(cell) : intent, cell),
  );
  const hold = useEffectEvent((cell: Cell | undefined) => handlers.hold(cell));
  const longPress = useEffectEvent((cell: Cell) => {
    handlers.act(handlers.primary(cell) === "flag" ? "open" : "flag", cell);
    navigator.vibrate?.(15);
  });

  useEffect(() => {
    const grid = ref.current;
    if (!grid) return;
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const at = (event: MouseEvent) => cellOf(event, grid);

    const mouse = new Mouse({ act, hold });
    const down = (event: MouseEvent) => {
      if (event.button > RIGHT_BUTTON) return;
      // The middle button would start to scroll, and focusing would jump to the grid's corner.
      event.preventDefault();
      grid.focus({ preventScroll: true });
      const flags = event.button === 0 && (event.ctrlKey || event.shiftKey);
      mouse.down(flags ? RIGHT_BUTTON : event.button, event.buttons, at(event));
    };
    grid.addEventListener("mousedown", down, options);
    addEventListener("mousemove", (event) => mouse.move(at(event)), options);
    addEventListener("mouseup", (event) => mouse.up(at(event)), options);
    grid.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    // Some assistive tools click with no button going down.
    const click = (event: MouseEvent) => {
      const cell = at(event);
      if (cell && event.detail === 0) act("open", cell);
    };
    grid.addEventListener("click", click, options);
    const wheel = (event: WheelEvent) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoom.by(2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), { x: event.clientX, y: event.clientY });
    };
    grid.addEventListener("wheel", wheel, options);

    const fingers = new TouchGestures({
      tap: (cell) => act("open", cell),
      longPress,
      pinch: zoom.by,
    });
    const touch = (event: TouchEvent) => {
      // This keeps the browser from making a click of a tap, or a scroll of a pinch.
      const isOurs = event.type === "touchend" || event.touches.length > 1;
      if (isOurs && event.cancelable) event.preventDefault();
      for (const finger of event.changedTouches) {
        const { identifier, clientX: x, clientY: y } = finger;
        if (event.type === "touchstart") fingers.start(identifier, { x, y }, cellOf(finger, grid));
        else if (event.type === "touchmove") fingers.move(identifier, { x, y });
        else if (event.type === "touchend") fingers.end(identifier);
        else fingers.cancel(identifier);
      }
    };
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
      grid.addEventListener(type, touch, options);
    }
    return () => stop.abort();
  }, [ref, zoom]);
}
