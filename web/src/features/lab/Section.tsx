import { type ReactNode, useId } from "react";
import { Panel, Stack } from "@/ui/Surface";
import styles from "./lab.module.css";

interface Props {
  title: string;
  /** How to read what follows. */
  note?: string;
  children: ReactNode;
}

export function Section({ title, note, children }: Props) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.section}>
      <Panel>
        <Stack>
          <div>
            <h2 id={titleId}>{title}</h2>
            {note && <p className={styles.note}>{note}</p>}
          </div>
          {children}
        </Stack>
      </Panel>
    </section>
  );
}
