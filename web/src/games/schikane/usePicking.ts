import { type ComponentProps, type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { applyClick, canLift, canPlay, isPartOf, moveTo, roleOf, type Target } from "./picking";
import { useDrag } from "./useDrag";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Options {
  legalMoves: readonly string[];
  suggested: string | undefined;
  position: number;
  onMove(move: string): void;
}

export type Picking = ReturnType<typeof usePicking>;

/** Lets mouse, touch and keyboard pick a card up and lay it down. */
export function usePicking({ legalMoves, suggested, position, onMove }: Options) {
  const board = useRef<HTMLDivElement>(null);
  /** Where the viewer let go of a card, and the position that this move leads to. */
  const released = useRef<{ position: number; rect: DOMRect }>(undefined);
  const [picked, setPicked] = useState<{ position: number; target: Target }>();
  const isCurrent = picked?.position === position && canLift(legalMoves, picked.target.place);
  const held = isCurrent ? picked.target : undefined;
  const hold = (target?: Target) => setPicked(target && { position, target });
  const all = (selector: string) => [
    ...(board.current?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];

  function send(move: string, rect: DOMRect | undefined) {
    released.current = rect && { position: position + 1, rect };
    onMove(move);
  }

  const drag = useDrag({
    position,
    isWaiting: legalMoves.length === 0,
    onLift: hold,
    onDrop(target, place, rect) {
      const move = place && moveTo(legalMoves, target, place);
      hold(undefined);
      if (move) send(move, rect);
      return Boolean(move);
    },
  });

  function clickOn(target: Target, byKeyboard: boolean, onIdle?: () => void) {
    const step = applyClick(legalMoves, held, target);
    const from = all("[data-role=held] [data-top]")[0]?.getBoundingClientRect();
    flushSync(() => hold(step.held));
    if (step.move) send(step.move, from);
    else if (step.held && byKeyboard) all("[data-role=takes]")[0]?.focus();
    else if (!step.held && !held) onIdle?.();
  }

  /** The arrows go round the cards that can move or, with one held, round its places. */
  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    const stops = all(held ? "[data-role=takes]" : "[data-role=offers]");
    if (event.key === "Escape" && held) {
      all("[data-role=held]")[0]?.focus();
      hold(undefined);
    } else if (step && stops.length > 0) {
      const at = stops.indexOf(event.target as HTMLElement);
      stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
      event.preventDefault();
    }
  }

  /** The props of a target's button. `onIdle` is for a click that has nothing else to do. */
  function bind(target: Target, card?: string, onIdle?: () => void) {
    const role = roleOf(legalMoves, held, target);
    const liftable = card !== undefined && canLift(legalMoves, target.place);
    const lifted = drag.lifted?.target;
    const props: ComponentProps<"button"> = {
      "aria-pressed": role === "held" || role === "offers" ? role === "held" : undefined,
      onKeyDown,
      onClick(event) {
        const byKeyboard = event.detail === 0;
        if (byKeyboard || !drag.justEnded()) clickOn(target, byKeyboard, onIdle);
      },
      ...drag.bind(liftable ? { target, card } : undefined),
    };
    return {
      ...props,
      "data-place": target.place,
      "data-role": role,
      "data-suggested": isPartOf(suggested, target) || undefined,
      "data-liftable": liftable || undefined,
      "data-playable": canPlay(legalMoves, target.place) || undefined,
      "data-lifted": (lifted && roleOf(legalMoves, lifted, target) === "held") || undefined,
    };
  }

  return { board, released, held, drag, bind };
}
