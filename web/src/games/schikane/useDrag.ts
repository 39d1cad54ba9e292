import { type ComponentProps, type PointerEvent, useRef, useState } from "react";
import type { Target } from "./picking";

/** A pointer that moves less than this, in pixels, is making a click. */
const DRAG_THRESHOLD_PX = 8;

interface Draggable {
  target: Target;
  card: string;
}

interface Lifted extends Draggable {
  position: number;
  /** Where the card lay. */
  rect: DOMRect;
  isDropped: boolean;
}

interface Options {
  position: number;
  /** Whether a move is on its way. A dropped card stays where it fell until the answer comes. */
  isWaiting: boolean;
  onLift(target: Target): void;
  /** Says whether the card was laid down. */
  onDrop(target: Target, place: string | undefined, rect: DOMRect | undefined): boolean;
}

function placeUnder({ clientX, clientY }: PointerEvent): string | undefined {
  const under = document.elementFromPoint(clientX, clientY);
  return under?.closest("[data-pile]")?.querySelector<HTMLElement>("[data-place]")?.dataset.place;
}

/** Carries a card under the pointer. `ghost` belongs on the element that shows `lifted`. */
export function useDrag({ position, isWaiting, onLift, onDrop }: Options) {
  const ghost = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; x: number; y: number; draggable?: Draggable }>(undefined);
  const hasMoved = useRef(false);
  const [latest, setLatest] = useState<Lifted>();
  const isShown = latest?.position === position && latest.isDropped === isWaiting;

  function follow(event: PointerEvent<HTMLElement>) {
    const { pointer, x = 0, y = 0, draggable } = grip.current ?? {};
    if (!draggable || pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const card = event.currentTarget.querySelector("[data-top]");
    if (!hasMoved.current && card && Math.hypot(dx, dy) > DRAG_THRESHOLD_PX) {
      hasMoved.current = true;
      setLatest({ ...draggable, position, rect: card.getBoundingClientRect(), isDropped: false });
      onLift(draggable.target);
    }
    // Set directly, so that the table doesn't render again for every pixel.
    ghost.current?.style.setProperty("translate", `${dx}px ${dy}px`);
  }

  function release(event: PointerEvent, place: string | undefined) {
    const { pointer, draggable } = grip.current ?? {};
    if (pointer !== event.pointerId) return;
    grip.current = undefined;
    if (!draggable || !hasMoved.current) return;
    const isLaid = onDrop(draggable.target, place, ghost.current?.getBoundingClientRect());
    setLatest((lifted) => (isLaid && lifted ? { ...lifted, isDropped: true } : undefined));
  }

  /** The pointer handlers of a button, with the card that may be dragged from it. */
  const bind = (draggable: Draggable | undefined): ComponentProps<"button"> => ({
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      grip.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, draggable };
      hasMoved.current = false;
      setLatest(undefined);
      if (draggable) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: follow,
    onPointerUp: (event) => release(event, placeUnder(event)),
    onPointerCancel: (event) => release(event, undefined),
  });

  return {
    ghost,
    bind,
    lifted: isShown ? latest : undefined,
    /** Browsers follow a drag with a click, which must not count as a click. */
    justEnded: () => hasMoved.current,
  };
}
