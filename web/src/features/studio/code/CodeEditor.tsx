import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useText } from "@/i18n/useText";
import { assistance } from "./assistance";
import styles from "./code.module.css";
import { Editor, type LineFault } from "./editor";
import { type KitItem, signatureOf } from "./kit";
import { messages as kitMessages } from "./kit.messages";
import { messages } from "./messages";
import { messages as phrases } from "./phrases.messages";
import { itemAround } from "./suggest";

interface Props {
  name: string;
  text: string;
  onChange(text: string): void;
  /** With these columns of the game's sheets, it edits a script. Without, plain text. */
  columns?: readonly string[] | undefined;
  fault?: LineFault | undefined;
  /** Each new object puts the caret on its line. */
  jump?: { line: number } | undefined;
  /** A button for the bar under the text. */
  children: ReactNode;
}

export function CodeEditor({ name, text, onChange, columns, fault, jump, children }: Props) {
  const t = useText(messages);
  const help = useText(kitMessages);
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [item, setItem] = useState<KitItem>();
  const latest = useEffectEvent(() => ({ text, onChange, columns, help }));

  useEffect(() => {
    if (!host.current) return;
    const { text, columns } = latest();
    const assistant = {
      helpFor: ({ key }: KitItem) => latest().help(key),
      columns: () => latest().columns ?? [],
    };
    const made = new Editor(host.current, {
      text,
      language: columns ? assistance(assistant) : [],
      onChange: (changed) => latest().onChange(changed),
      onCaret: (script, at) => setItem(columns && itemAround(script, at)),
    });
    setEditor(made);
    return () => made.destroy();
  }, []);

  useEffect(() => editor?.setWording(name, phrases[t.intl.locale]), [editor, name, t]);
  useEffect(() => editor?.setText(text), [editor, text]);
  useEffect(() => editor?.setFault(fault), [editor, fault]);
  useEffect(() => jump && editor?.goTo(jump.line), [editor, jump]);

  return (
    <div className={styles.editor}>
      <div ref={host} className={styles.host} data-repeatable />
      <div className={styles.help}>
        {item ? (
          <p>
            <code>{signatureOf(item)}</code> {help(item.key)}
          </p>
        ) : (
          <p>{t(columns ? "scriptHint" : "textHint")}</p>
        )}
        {children}
      </div>
    </div>
  );
}
