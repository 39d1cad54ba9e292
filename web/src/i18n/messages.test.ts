import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, it } from "vitest";
import { bestLocale } from "./locale";
import { LOCALES, type Locale, type Messages } from "./messages";

const modules = import.meta.glob<Record<string, unknown>>(
  ["../**/messages.ts", "../**/*.messages.ts"],
  { eager: true },
);

const bundles = Object.entries(modules).flatMap(([path, exported]) =>
  Object.values(exported)
    .filter((value): value is Messages => typeof value === "object" && !!value && "en" in value)
    .map((messages) => ({ path, messages })),
);

function flatten(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...flatten(element.children)];
    if (!("options" in element)) return [element];
    return [element, ...Object.values(element.options).flatMap(({ value }) => flatten(value))];
  });
}

function placeholders(message: string): Set<string> {
  const names = flatten(parse(message)).flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : [element.value],
  );
  return new Set(names);
}

/** The plural forms that some whole number needs and the message lacks. */
function missingForms(message: string, lang: Locale): string[] {
  return flatten(parse(message)).flatMap((element) => {
    if (element.type !== TYPE.plural) return [];
    const rules = new Intl.PluralRules(lang, { type: element.pluralType });
    return [1, 2, 5, 22]
      .filter((count) => !(`=${count}` in element.options))
      .map((count) => rules.select(count))
      .filter((form) => form !== "many" && !(form in element.options));
  });
}

it("finds the messages", () => {
  expect(bundles.map(({ path }) => path)).toContain("../ui/messages.ts");
});

describe.each(bundles)("$path", ({ messages }) => {
  it.each(LOCALES)("is complete in %s", (lang) => {
    expect(Object.keys(messages[lang]).sort()).toEqual(Object.keys(messages.en).sort());
    for (const [key, english] of Object.entries(messages.en)) {
      const message = messages[lang][key] ?? "";
      expect(message.trim(), key).not.toBe("");
      expect(placeholders(message), key).toEqual(placeholders(english));
      expect(missingForms(message, lang), key).toEqual([]);
    }
  });
});

it("picks the first language that it speaks", () => {
  expect(bestLocale(["fr-CH", "DE-at", "pl"])).toBe("de");
  expect(bestLocale(["fr"])).toBe("en");
});
