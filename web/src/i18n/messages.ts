export const LOCALES = ["en", "de", "pl"] as const;
export type Locale = (typeof LOCALES)[number];

/** ICU messages in every language, under the same keys. */
export type Messages<Key extends string = string> = Record<Locale, Record<Key, string>>;

export type KeyOf<M extends Messages<never>> = keyof M["en"] & string;

export type Values = Record<string, string | number | Date>;

/** Turns a key into text in the reader's language. Logic takes one as a parameter. */
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

/** English sets the keys, so one that another language lacks or adds fails to compile. */
export function defineMessages<Key extends string>(messages: {
  en: Record<Key, string>;
  de: Record<NoInfer<Key>, string>;
  pl: Record<NoInfer<Key>, string>;
}): Messages<Key> {
  return messages;
}

/** For keys that are built from the server's words, which may have no translation. */
export function hasKey<Key extends string>(messages: Messages<Key>, key: string): key is Key {
  return Object.hasOwn(messages.en, key);
}
