import type { ComponentProps } from "react";
import { classes } from "@/lib/classes";
import styles from "./chat.module.css";

/** A scrolling box that stays at its end, where the newest words are, until the reader scrolls. */
export function Transcript({ className, children, ...section }: ComponentProps<"section">) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section {...section} className={classes(styles.transcript, className)} tabIndex={0}>
      <div>{children}</div>
    </section>
  );
}
