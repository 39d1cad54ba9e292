import { useState } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { ConflictDialog } from "./ConflictDialog";
import { messages } from "./messages";

/** Says why the draft isn't saved. It opens no dialog itself, since the designer may be typing. */
export function SaveNotices() {
  const t = useText(messages);
  const { draft, conflict, error } = useWorkspace();
  const [isDeciding, setDeciding] = useState(false);
  if (!conflict) return <Refusal error={error} onRetry={() => draft.refresh()} />;
  const keep = (side: "mine" | "theirs") => {
    setDeciding(false);
    void draft.keep(side);
  };
  const compare = (
    <Button small onClick={() => setDeciding(true)}>
      {t("compare")}
    </Button>
  );
  return (
    <>
      <Notice tone="bad" action={compare}>
        {t("conflictNotice", { path: conflict.path })}
      </Notice>
      {isDeciding && (
        <ConflictDialog conflict={conflict} onKeep={keep} onClose={() => setDeciding(false)} />
      )}
    </>
  );
}
