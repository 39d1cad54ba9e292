import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postcss from "postcss";
import { expect, onTestFinished, test } from "vitest";
import { colorMixFallbacks, unmixed } from "./colorMix";
import { OLDEST } from "./oldest";
import { faultsIn } from "./optional";
import { usesInScripts } from "./scripts";
import { usesInStyles } from "./styles";
import { lacking, type Use } from "./support";

/** For each line, the features in it that some browser lacks. */
function missingByLine(lines: string[], uses: Use[]): Record<string, string[]> {
  const missing = uses.filter(({ feature }) => lacking(feature).length > 0);
  return Object.fromEntries(
    lines.map((line, index) => {
      const here = missing.filter(({ place }) => place.endsWith(`:${index + 1}`));
      return [line, [...new Set(here.map(({ feature }) => feature))]];
    }),
  );
}

test("a script's newer features are found by their types", { timeout: 60_000 }, () => {
  const expected = {
    'URL.canParse("a");': ["api.URL.canParse_static"],
    "const { canParse } = URL;": ["api.URL.canParse_static"],
    'JSON.parse("1"); new URL("a").host; [1].toSorted(); ({ canParse: 1 }).canParse;': [],
    'new URLSearchParams("a")?.size;': ["api.URLSearchParams.size"],
    'document.createElement("p").showPopover();': ["api.HTMLElement.showPopover"],
    'new Response("").bytes();': [expect.stringMatching(/^api\.\w+\.bytes$/)],
    "requestIdleCallback(() => {});": ["api.Window.requestIdleCallback"],
    'new CompressionStream("gzip");': ["api.CompressionStream"],
    "Promise.withResolvers();": ["javascript.builtins.Promise.withResolvers"],
    "new Set().union(new Set());": ["javascript.builtins.Set.union"],
    'new Intl.Segmenter("en");': ["javascript.builtins.Intl.Segmenter"],
    "/(?<!a)b/;": ["javascript.regular_expressions.lookbehind_assertion"],
    '<p popover="auto" />;': ["html.global_attributes.popover"],
    '<p style={{ color: "light-dark(red, blue)" }} />;': ["css.types.color.light-dark"],
  };
  const lines = Object.keys(expected);
  const folder = mkdtempSync(join(tmpdir(), "browsers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { lib: ["ESNext", "DOM"], jsx: "preserve", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, "page.tsx"), lines.join("\n"));
  expect(missingByLine(lines, usesInScripts(join(folder, "tsconfig.json")))).toEqual(expected);
});

test("a style sheet's newer features are found, unless the build lowers them", () => {
  const expected = {
    "@starting-style { a { opacity: 0 } }": ["css.at-rules.starting-style"],
    "a:popover-open { opacity: 0 }": ["css.selectors.popover-open"],
    "a { anchor-name: --a }": ["css.properties.anchor-name"],
    "a { height: 2lh }": ["css.types.length.lh"],
    "a { height: calc-size(auto, size) }": ["css.types.calc-size"],
    "a:has(b) { color: light-dark(red, color-mix(in srgb, red, blue)); user-select: none }": [],
  };
  const lines = Object.keys(expected);
  expect(missingByLine(lines, usesInStyles("a.css", lines.join("\n")))).toEqual(expected);
});

test("an exception holds only in its file, and only while it is needed", () => {
  const feature = "api.URL.canParse_static";
  const uses = ["a.ts:1", "b.ts:2"].map((place) => ({ feature, place }));
  expect(faultsIn(uses, [[feature, "a.ts"], ["api.Touch"]])).toEqual([
    expect.stringMatching(/^b\.ts:2: api\.URL\.canParse_static is not in .*safari_ios 16$/),
    "api.Touch need not be listed as optional",
  ]);
});

test.each([
  ["1px solid color-mix(in srgb, var(--a) 45%, var(--b))", "1px solid var(--b)"],
  ["color-mix(in srgb, rgb(1, 2, 3) 88%, blue)", "rgb(1, 2, 3)"],
  ["color-mix(in srgb, red, 70% color-mix(in srgb, blue, white))", "blue"],
  ["light-dark(red, color-mix(in oklab, red 5%, white))", "light-dark(red, white)"],
])("%s falls back to %s", (mixed, plain) => {
  expect(unmixed(mixed)).toBe(plain);
});

test("a fallback follows its rule, for browsers that can't mix colours", () => {
  const rule = "a{top:0;color:color-mix(in srgb,red 9%,blue)}";
  expect(postcss([colorMixFallbacks]).process(rule).css).toBe(
    `${rule}@supports not (color: color-mix(in srgb, red, red)){a{color:blue}}`,
  );
});

test("the docs name the oldest browsers", () => {
  const page = readFileSync("../docs/play/first-match.md", "utf8").replaceAll("\n", " ");
  const { chrome, edge, firefox, safari, safari_ios } = OLDEST;
  expect(page).toContain(
    `Chrome ${chrome}, Edge ${edge}, Firefox ${firefox}, Safari ${safari} and iOS ${safari_ios}`,
  );
});
