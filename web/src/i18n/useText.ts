import { createElement, type ReactNode, useMemo } from "react";
import { createIntl, createIntlCache, type IntlShape } from "react-intl";
import { useStore } from "@/lib/useStore";
import { locale } from "./locale";
import type { Locale, Messages, Translate } from "./messages";

type RichValues = Record<string, ReactNode | ((chunks: ReactNode[]) => ReactNode)>;

export interface Text<Key extends string> extends Translate<Key> {
  /** For messages with tags. `<b>` needs no value. */
  rich(key: Key, values?: RichValues): ReactNode;
  /** For lists, numbers and dates. */
  intl: IntlShape;
}

const cache = createIntlCache();
const bold = (chunks: ReactNode[]) => createElement("strong", null, ...chunks);

export function createText<Key extends string>(messages: Messages<Key>, lang: Locale): Text<Key> {
  const intl = createIntl({ locale: lang, messages: messages[lang] }, cache);
  const plain: Translate<Key> = (id, values) => intl.formatMessage({ id }, values);
  const rich = (id: Key, values?: RichValues) => intl.formatMessage({ id }, { b: bold, ...values });
  return Object.assign(plain, { rich, intl });
}

/** `const t = useText(messages)`, then `t("key", { count })`. */
export function useText<Key extends string>(messages: Messages<Key>): Text<Key> {
  const lang = useStore(locale);
  return useMemo(() => createText(messages, lang), [messages, lang]);
}
