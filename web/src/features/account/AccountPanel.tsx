import type { ReactNode } from "react";
import { useTitle } from "@/lib/useTitle";
import { Icon, type IconName } from "@/ui/Icon";
import { Panel, Stack } from "@/ui/Surface";
import styles from "./account.module.css";

/** The one panel of a page about an account. */
export function AccountPanel(props: { title: string; icon: IconName; children: ReactNode }) {
  useTitle(props.title);
  return (
    <Panel className={styles.panel}>
      <Stack>
        <div className={styles.heading}>
          <span className={styles.seal}>
            <Icon name={props.icon} />
          </span>
          <h1>{props.title}</h1>
        </div>
        {props.children}
      </Stack>
    </Panel>
  );
}
