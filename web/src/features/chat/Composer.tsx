import { type KeyboardEvent, lazy, Suspense, useRef, useState } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import styles from "./Composer.module.css";
import { messages } from "./messages";
import { refusals } from "./refusal.messages";
import { excess, TextBox } from "./TextBox";
import { useDraft } from "./useDraft";
import { useSending } from "./useSending";

const EmojiPicker = lazy(() => import("./EmojiPicker"));

interface Props {
  /** Tells this box's draft from those of others. */
  id: string;
  label: string;
  limit: number;
  send(request: { text: string; requestId: string }): Promise<unknown>;
}

/** Enter sends, and Shift+Enter starts a new line. A text stays until the server has it. */
export function Composer({ id, label, limit, send }: Props) {
  const t = useText(messages);
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft(id);
  const { text, setText } = draft;
  const [picking, setPicking] = useState(false);
  const sending = useSending<{ text: string }>(send, draft);
  const ready = !!text.trim() && !excess(text, limit) && !sending.isPending;

  function submit() {
    if (ready) sending.mutate({ text });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  function closePicker() {
    setPicking(false);
    box.current?.focus();
  }

  function insert(emoji: string) {
    const input = box.current;
    if (!input) return;
    input.setRangeText(emoji, input.selectionStart, input.selectionEnd, "end");
    setText(input.value);
    closePicker();
  }

  return (
    <div className={styles.composer}>
      <ErrorNotice refusals={refusals} error={sending.error} />
      <TextBox
        ref={box}
        rows={1}
        aria-label={label}
        placeholder={label}
        enterKeyHint="send"
        limit={limit}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      <div className={styles.tools}>
        <small>{t("formats")}</small>
        <Button
          small
          tone="quiet"
          aria-label={t("emoji")}
          title={t("emoji")}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          <Smile />
        </Button>
        <Button small tone="primary" aria-disabled={!ready} onClick={submit}>
          {t("send")}
        </Button>
      </div>
      {picking && (
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <EmojiPicker onPick={insert} onClose={closePicker} />
          </Suspense>
        </ErrorBoundary>
      )}
    </div>
  );
}

function Smile() {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" className={styles.smile}>
      <path d="M12 3a9 9 0 100 18 9 9 0 000-18M8 14c2 3 6 3 8 0M9 9v1M15 9v1" />
    </svg>
  );
}
