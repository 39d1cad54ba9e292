import type { ReactNode } from "react";
import { classes } from "@/lib/classes";
import { Stack } from "@/ui/Surface";
import type { GameModule } from "./contract";
import styles from "./layout.module.css";

interface Props {
  layout: GameModule["layout"];
  /** Panels, which go beside a compact board and under a wide one. */
  aside: ReactNode;
  children: ReactNode;
}

export function BoardLayout({ layout, aside, children }: Props) {
  return (
    <div className={classes(styles.layout, layout === "compact" && styles.compact)}>
      <Stack className={styles.board}>{children}</Stack>
      <div className={styles.aside}>{aside}</div>
    </div>
  );
}
