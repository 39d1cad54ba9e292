import { useEffect, useState } from "react";
import { useHref } from "react-router";
import { useText } from "@/i18n/useText";
import { copyText } from "@/lib/copyText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { tablePath } from "./codes";
import { messages } from "./messages";
import { useTable } from "./useTable";

const CONFIRM_MS = 2500;

/** Copies the table's address. A compact one shows the code instead of its purpose. */
export function CopyLink({ compact = false }: { compact?: boolean }) {
  const t = useText(messages);
  const { code } = useTable().room;
  const link = location.origin + useHref(tablePath(code));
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

  const label = t(copied ? "copied" : "copy");
  return (
    <>
      <Button
        tone={compact ? "quiet" : "plain"}
        icon={copied ? "check" : "link"}
        title={compact ? label : undefined}
        aria-label={compact ? `${code}: ${label}` : undefined}
        aria-live="polite"
        onClick={copy}
      >
        {compact ? code : label}
      </Button>
      {outcome === "byHand" && (
        <Dialog title={t("copy")} onClose={() => setOutcome(undefined)}>
          <TextField
            data-autofocus
            readOnly
            label={t("link")}
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
