import type { ReactNode } from "react";
import styles from "./Disclosure.module.css";
import { Icon } from "./Icon";

/** A heading that unfolds what is under it. */
export function Disclosure(props: { title: string; open?: boolean; children: ReactNode }) {
  return (
    <details className={styles.disclosure} open={props.open}>
      <summary>
        {props.title}
        <Icon name="forward" />
      </summary>
      <div>{props.children}</div>
    </details>
  );
}
