import { preference } from "@/lib/storage";
import { LOCALES, type Locale } from "./messages";

/** The first of the reader's languages that Parlour speaks. */
export function bestLocale(languages: readonly string[]): Locale {
  const spoken = languages.flatMap((tag) =>
    LOCALES.filter((candidate) => candidate === tag.toLowerCase().split("-")[0]),
  );
  return spoken[0] ?? "en";
}

export const locale = preference(
  "locale",
  LOCALES,
  bestLocale(globalThis.navigator?.languages ?? []),
);
