import type { ReactNode } from "react";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "./Button";
import styles from "./MessagePage.module.css";
import { messages } from "./messages";
import { SeatMark } from "./SeatMark";
import { Panel } from "./Surface";

/** A whole page that says why there is nothing to show, and leads back to Home. */
export function MessagePage({ title, children }: { title: string; children: ReactNode }) {
  const t = useText(messages);
  useTitle(title);
  return (
    <Panel className={styles.deadEnd}>
      <div className={styles.pieces}>
        {[0, 1, 2, 3].map((seat) => (
          <SeatMark key={seat} seat={seat} />
        ))}
      </div>
      <h1>{title}</h1>
      {children}
      <ButtonLink to="/" icon="back">
        {t("home")}
      </ButtonLink>
    </Panel>
  );
}
