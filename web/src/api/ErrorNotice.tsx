import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Notice } from "@/ui/Notice";
import { explain } from "./explain";
import { messages } from "./messages";

interface Props {
  /** Nothing is shown while there is none. */
  error: unknown;
  onRetry?(): void;
  onDismiss?(): void;
}

/** Says in the reader's language why a call failed. */
export function ErrorNotice({ error, onRetry, onDismiss }: Props) {
  const t = useText(messages);
  const ui = useText(uiMessages);
  if (!error) return null;
  const { key, detail } = explain(error);
  const action = (
    <>
      {onRetry && (
        <Button small onClick={() => onRetry()}>
          {t("retry")}
        </Button>
      )}
      {onDismiss && <IconButton small icon="close" label={ui("close")} onClick={onDismiss} />}
    </>
  );
  return (
    <Notice tone="bad" action={action}>
      {t(key)} {detail && <span lang="en">({detail})</span>}
    </Notice>
  );
}
