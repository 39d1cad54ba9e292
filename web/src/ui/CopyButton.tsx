import { useEffect, useState } from "react";
import { useHref } from "react-router";
import { useText } from "@/i18n/useText";
import { copyText } from "@/lib/copyText";
import { Button } from "./Button";
import styles from "./CopyButton.module.css";
import { Dialog } from "./Dialog";
import { TextField } from "./Field";
import { messages } from "./messages";

const CONFIRM_MS = 2500;

interface Props {
  /** Within the app. */
  path: string;
  label: string;
  /** Names the field that shows the link, where it can't be copied. */
  linkLabel: string;
  /** Shown in the label's place, on a quiet button. */
  code?: string;
  small?: boolean;
}

/** Copies the address of a page. */
export function CopyButton({ path, label: purpose, linkLabel, code, small }: Props) {
  const t = useText(messages);
  const link = new URL(useHref(path), location.href).href;
  const [outcome, setOutcome] = useState<"copied" | "byHand">();
  const copied = outcome === "copied";

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    setOutcome((await copyText(link)) ? "copied" : "byHand");
  }

  const label = copied ? t("copied") : purpose;
  return (
    <>
      <Button
        small={small}
        className={code && styles.withCode}
        tone={code ? "quiet" : "plain"}
        icon={copied ? "check" : "link"}
        title={code && label}
        aria-label={code && `${code}: ${label}`}
        aria-live="polite"
        onClick={copy}
      >
        {code ? <span className={styles.code}>{code}</span> : label}
      </Button>
      {outcome === "byHand" && (
        <Dialog title={purpose} onClose={() => setOutcome(undefined)}>
          <TextField
            data-autofocus
            readOnly
            label={linkLabel}
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
