import { useEffect, useMemo, useState } from "react";
import { framesOf } from "./scoringFrames";
import type { Event, View } from "./shapes";

/** Plays a round's scoring. `frame` is absent once that is over, and for any other move. */
export function useFrames(previous: View | undefined, event: Event | undefined) {
  const frames = useMemo(
    () => (previous && event ? framesOf(previous, event) : []),
    [previous, event],
  );
  const [cursor, setCursor] = useState({ frames, at: 0 });
  const at = cursor.frames === frames ? cursor.at : 0;
  const frame = frames[at];

  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(() => setCursor({ frames, at: at + 1 }), frame.ms);
    return () => clearTimeout(timer);
  }, [frames, frame, at]);

  return { frame, at, skip: () => setCursor({ frames, at: frames.length }) };
}
