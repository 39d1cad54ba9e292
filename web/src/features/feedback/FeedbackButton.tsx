import { lazy, Suspense, useState } from "react";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { messages } from "./button.messages";

const FeedbackDialog = lazy(() => import("./FeedbackDialog"));

export function FeedbackButton() {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small tone="quiet" icon="pencil" onClick={() => setOpen(true)}>
        {t("feedback")}
      </Button>
      <Suspense>{open && <FeedbackDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
