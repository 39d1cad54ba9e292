import { useEffect, useRef } from "react";
import { SeatMark } from "@/ui/SeatMark";
import type { Suggestion } from "../contract";
import styles from "./replay.module.css";

/** It stands on top of the board, and brings both into view whenever a move is pointed out. */
export function SuggestionCaption({ suggestion }: { suggestion: Suggestion }) {
  const line = useRef<HTMLParagraphElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each suggestion scrolls, even the same move again
  useEffect(() => {
    line.current?.scrollIntoView({ block: "nearest" });
  }, [suggestion]);
  return (
    <p ref={line} className={styles.suggestion}>
      <SeatMark seat={suggestion.seat} /> {suggestion.caption}
    </p>
  );
}
