import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "./oldest";

// Node 20 warns of a JSON import.
const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature, by its path in MDN's data, and where the source uses it. */
export interface Use {
  feature: string;
  place: string;
}

function find(feature: string): Identifier | undefined {
  const { api, css, html, javascript } = data;
  let found: Identifier | undefined = { api, css, html, javascript };
  for (const key of feature.split(".")) {
    found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

export function isKnown(feature: string): boolean {
  return find(feature)?.__compat !== undefined;
}

/** The features directly under this one. */
export function under(feature: string): string[] {
  const keys = Object.keys(find(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

/** Those of the oldest browsers that lack a feature. In CSS a prefix will do, as Vite adds it. */
export function lacking(feature: string): string[] {
  const support = find(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => {
      const reached = (version: unknown) =>
        typeof version === "string" && Number.parseFloat(version.replace("≤", "")) <= oldest;
      return ![support[browser as BrowserName] ?? []]
        .flat()
        .filter((it) => !it.flags && (feature.startsWith("css.") || !it.prefix))
        .filter((it) => !it.alternative_name)
        .some((it) => reached(it.version_added) && !reached(it.version_removed));
    })
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** For a name that may mean several features: the one that the fewest browsers lack. */
export function bestOf(features: string[]): string[] {
  const known = features.filter(isKnown);
  return known.sort((a, b) => lacking(a).length - lacking(b).length).slice(0, 1);
}
