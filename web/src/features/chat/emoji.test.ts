import { expect, it } from "vitest";
import { LOCALES } from "@/i18n/messages";
import { GROUPS, inGroup, loadEmoji, search } from "./emoji";

it.each(LOCALES)("fills every group in %s", async (lang) => {
  const all = await loadEmoji(lang);
  expect(inGroup(all, "table")).toHaveLength(24);
  for (const group of GROUPS) expect(inGroup(all, group).length, group).toBeGreaterThan(20);
});

it.each([
  ["en", "four LEAF", "🍀"],
  ["de", "spielwurfel", "🎲"],
  ["pl", "zolw", "🐢"],
] as const)("searches in %s for %j, whatever its case and accents", async (lang, query, first) => {
  expect(search(await loadEmoji(lang), query)[0]?.emoji).toBe(first);
});
