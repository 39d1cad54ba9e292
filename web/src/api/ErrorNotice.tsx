import { hasKey, type Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Notice } from "@/ui/Notice";
import { reasonOf } from "./errors";
import { explain } from "./explain";
import { messages } from "./messages";

interface Props {
  /** Nothing is shown while there is none. */
  error: unknown;
  /** A feature's own words, by the reason of the refusal. They come before the shared ones. */
  refusals?: Messages;
  onRetry?(): void;
  onDismiss?(): void;
}

/** Says in the reader's language why a call failed. */
export function ErrorNotice({ error, refusals = messages, onRetry, onDismiss }: Props) {
  const t = useText(messages);
  const own = useText(refusals);
  const ui = useText(uiMessages);
  if (!error) return null;
  const { key, detail } = explain(error);
  const reason = reasonOf(error) ?? "";
  const ownWords = refusals !== messages && hasKey(refusals, reason) && own(reason);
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
      {ownWords || t(key)} {!ownWords && detail && <span lang="en">({detail})</span>}
    </Notice>
  );
}
