import { useState } from "react";
import { Rules } from "@/games/script/rules/Rules";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Prose } from "@/ui/Surface";
import styles from "../studio.module.css";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";

/** A button that shows the rules page as players get it. */
export function RulesPreview() {
  const t = useText(messages);
  const sheet = useWorkspace().preview?.design.sheet;
  const [isOpen, setOpen] = useState(false);
  if (!sheet) return null;
  return (
    <>
      <Button small tone="quiet" icon="eye" onClick={() => setOpen(true)}>
        {t("preview")}
      </Button>
      {isOpen && (
        <Dialog title={sheet.name} className={styles.wideDialog} onClose={() => setOpen(false)}>
          <Prose>
            <Rules sheet={sheet} />
          </Prose>
        </Dialog>
      )}
    </>
  );
}
