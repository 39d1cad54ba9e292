import { useLayoutEffect, useState } from "react";
import type { Box } from "./placement";

export const findSpot = (stage: Element, name: string) =>
  stage.querySelector(`[data-spot="${name}"]`);

function boxOf(element: Element, origin: DOMRect): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x - origin.x, y: y - origin.y, width, height };
}

export interface Measures {
  /** What was measured, which for one render may be the step before. */
  names: readonly string[];
  stage: Box;
  spots: (Box & { name: string })[];
}

/** Where the named parts lie within `stage`, kept up with the position and the window's size. */
export function useSpots(stage: Element | null, names: readonly string[], position: number) {
  const [measures, setMeasures] = useState<Measures>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move may shift the board's parts
  useLayoutEffect(() => {
    if (!stage) return;
    const measure = () => {
      const origin = stage.getBoundingClientRect();
      const spots = names.flatMap((name) => {
        const part = findSpot(stage, name);
        return part ? [{ name, ...boxOf(part, origin) }] : [];
      });
      setMeasures({ names, stage: boxOf(stage, origin), spots });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    return () => observer.disconnect();
  }, [stage, names, position]);
  return measures;
}
