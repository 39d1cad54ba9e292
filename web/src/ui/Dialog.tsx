import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { messages } from "./messages";

interface Props {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, className, children }: Props) {
  const t = useText(messages);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  // Closing before it leaves the page lets the browser give the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, className)}
      aria-labelledby={titleId}
      // React also hands it the event of a dialog within this one.
      onCancel={({ target }) => target === ref.current && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
