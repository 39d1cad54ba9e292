import type { ComponentProps } from "react";
import { classes } from "@/lib/classes";
import styles from "./Surface.module.css";

type Props = ComponentProps<"div">;

/** A sheet of paper. */
export function Panel(props: Props) {
  return <div {...props} className={classes(styles.panel, props.className)} />;
}

/** The table's top, in its wooden rim. Boards lie on it, and may use `@container` queries. */
export function Felt(props: Props) {
  return <div {...props} className={classes(styles.felt, props.className)} />;
}

/** Children one under the other. */
export function Stack(props: Props) {
  return <div {...props} className={classes(styles.stack, props.className)} />;
}

/** Children side by side, wrapping when they must. */
export function Row(props: Props) {
  return <div {...props} className={classes(styles.row, props.className)} />;
}

/** Running text with headings and lists. */
export function Prose(props: Props) {
  return <div {...props} className={classes(styles.prose, props.className)} />;
}
