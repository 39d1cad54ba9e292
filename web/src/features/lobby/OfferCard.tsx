import type { ReactNode } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Row } from "@/ui/Surface";
import { messages } from "./messages";
import styles from "./Offers.module.css";

interface Props {
  title: string;
  detail: string;
  error: unknown;
  onClose: (() => void) | undefined;
  /** The buttons. */
  children: ReactNode;
}

export function OfferCard({ title, detail, error, onClose, children }: Props) {
  const ui = useText(uiMessages);
  return (
    <article className={styles.card} aria-label={title}>
      <div className={styles.head}>
        <p>
          <strong>{title}</strong>
          <small>{detail}</small>
        </p>
        {onClose && <IconButton small icon="close" label={ui("close")} onClick={onClose} />}
      </div>
      <ErrorNotice error={error} refusals={messages} />
      <Row className={styles.buttons}>{children}</Row>
    </article>
  );
}
