import { Children, createElement, type ReactNode, useMemo } from "react";
import { useStore } from "@/lib/useStore";
import { formatMessage, formatsOf } from "./formats";
import { locale } from "./locale";
import type { Locale, Messages, Translate } from "./messages";

type RichValues = Record<string, ReactNode | ((chunks: ReactNode[]) => ReactNode)>;

export interface Text<Key extends string> extends Translate<Key> {
  /** For messages with tags. `<b>` needs no value. */
  rich(key: Key, values?: RichValues): ReactNode;
  /** For lists, numbers and dates. */
  intl: ReturnType<typeof formatsOf>;
}

const bold = (chunks: ReactNode[]) => createElement("strong", null, ...chunks);

export function createText<Key extends string>(messages: Messages<Key>, lang: Locale): Text<Key> {
  const plain: Translate<Key> = (key, values) =>
    formatMessage<string>(messages, lang, key, values).join("");
  const rich = (key: Key, values?: RichValues) =>
    Children.toArray(formatMessage<ReactNode>(messages, lang, key, { b: bold, ...values }));
  return Object.assign(plain, { rich, intl: formatsOf(lang) });
}

/** `const t = useText(messages)`, then `t("key", { count })`. */
export function useText<Key extends string>(messages: Messages<Key>): Text<Key> {
  const lang = useStore(locale);
  return useMemo(() => createText(messages, lang), [messages, lang]);
}
