import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { classes } from "@/lib/classes";
import { share } from "./axis";
import styles from "./charts.module.css";
import type { Tone } from "./tone";

export interface Mark {
  /** All that the mark says, for the tooltip and for screen readers. No two are alike. */
  description: string;
  tone?: Tone;
  style?: CSSProperties;
  content?: ReactNode;
}

interface Props {
  marks: Mark[];
  className: string | undefined;
  markClassName: string | undefined;
  style?: CSSProperties;
  /** What lies behind the marks. */
  children?: ReactNode;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** A chart's marks: one stop for Tab, arrow keys between them, and a tooltip on hover or focus. */
export function Marks({ marks, className, markClassName, style, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [stop, setStop] = useState(0);
  const [tip, setTip] = useState<{ index: number; across: number; top: number }>();
  const hide = () => setTip(undefined);

  function show(index: number, mark: HTMLElement) {
    const across = (mark.offsetLeft + mark.offsetWidth / 2) / (box.current?.offsetWidth ?? 1);
    setTip({ index, across, top: mark.offsetTop });
  }

  function onKeyDown(index: number, event: KeyboardEvent) {
    if (event.key === "Escape") hide();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.min(Math.max(index + step, 0), marks.length - 1);
    box.current?.querySelectorAll("button")[next]?.focus();
  }

  return (
    <div ref={box} className={classes(styles.marks, className)} style={style}>
      <div aria-hidden="true" className={styles.backdrop}>
        {children}
      </div>
      {marks.map((mark, index) => (
        <button
          key={mark.description}
          type="button"
          className={classes(styles.mark, markClassName)}
          style={mark.style}
          data-tone={mark.tone}
          aria-label={mark.description}
          tabIndex={index === stop ? 0 : -1}
          onFocus={({ currentTarget }) => {
            setStop(index);
            show(index, currentTarget);
          }}
          onBlur={hide}
          onPointerEnter={({ currentTarget }) => show(index, currentTarget)}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && hide()}
          onKeyDown={(event) => onKeyDown(index, event)}
        >
          {mark.content}
        </button>
      ))}
      {tip && (
        <div
          role="tooltip"
          className={styles.tip}
          // Shifted by as much of its own width as it is along the chart, it never sticks out.
          style={{
            top: tip.top,
            left: share(tip.across),
            translate: `${share(-tip.across)} -100%`,
          }}
        >
          {marks[tip.index]?.description}
        </div>
      )}
    </div>
  );
}
