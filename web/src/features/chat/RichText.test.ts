import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { RichText } from "./RichText";
import { parseSpans, plainText } from "./spans";

const FOREIGN = ' target="_blank" rel="noopener noreferrer nofollow"';

function html(text: string): string {
  const markup = renderToStaticMarkup(createElement(RichText, { text }));
  return markup.replace(/^<bdi[^>]*>|<\/bdi>$/g, "");
}

it.each([
  ["**bold**, *italics* and _more_", "<strong>bold</strong>, <em>italics</em> and <em>more</em>"],
  ["***both***", "<em><strong>both</strong></em>"],
  ["2 * 3 * 4, snake_case_name, \\*stars\\*", "2 * 3 * 4, snake_case_name, *stars*"],
  ["See https://a.example/x.", 'See <a href="https://a.example/x">https://a.example/x</a>.'],
  ["www.a.example", '<a href="http://www.a.example/">www.a.example</a>'],
  ["[*rules*](https://a.example)", '<a href="https://a.example/"><em>rules</em></a> (a.example)'],
  ["[](https://a.example)", '<a href="https://a.example/">https://a.example/</a>'],
  [
    "[https://bank.example](https://a.example)",
    '<a href="https://a.example/">https://bank.example</a> (a.example)',
  ],
  [
    "<https://bank.example@a.example>",
    '<a href="https://bank.example@a.example/">https://bank.example@a.example</a> (a.example)',
  ],
])("formats %j", (text, expected) => {
  expect(html(text).replaceAll(FOREIGN, "")).toBe(expected);
});

it.each([
  "<b>bold</b> <img src=x onerror=alert(1)> <!-- note -->",
  "[x](javascript:alert(1)) [x](data:text/html,x) [x](//a.example) [x](/admin) [x](https://)",
  "![picture](https://a.example/x.png)",
  "# Heading\n\n- item  \n> `code` ~~struck~~",
  "&lt; &#60; &amp; ada@a.example <3",
])("leaves %j as it was typed", (text) => {
  expect(html(text)).not.toContain("<");
  expect(plainText(parseSpans(text))).toBe(text);
});

const scrap = fc.oneof(
  fc.constantFrom(..."* ** _ [ ] ( ) ]( < > ! \\ ` \" ' & &#106; www. @ // : \n \t".split(" ")),
  fc.constantFrom("https://a.example", "javascript:", "data:", "<script>", "<a href=", " ", "x"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const scraps = fc.array(scrap, { maxLength: 6 }).map((parts) => parts.join(""));
const { markdown } = fc.letrec<{ markdown: string }>((tie) => ({
  markdown: fc.oneof(
    { maxDepth: 4 },
    scraps,
    fc.tuple(tie("markdown"), scraps).map(([label, address]) => `[${label}](${address})`),
    fc
      .tuple(tie("markdown"), scraps)
      .map(([label, rest]) => `[${label}](https://a.example${rest})`),
    fc.tuple(fc.constantFrom("*", "**"), tie("markdown")).map(([mark, text]) => mark + text + mark),
    fc.tuple(tie("markdown"), tie("markdown")).map((parts) => parts.join("")),
  ),
}));

it("makes nothing but bold, italics and web links, and no link within a link", () => {
  const allowed = new RegExp(`^<(/?(strong|em)|/a|a href="https?://[^"]*"${FOREIGN})>$`);
  let links = 0;
  const property = fc.property(markdown, (text) => {
    const tags: string[] = html(text).match(/<[^>]*>?/g) ?? [];
    for (const tag of tags) expect(tag).toMatch(allowed);
    const anchors = tags.flatMap((tag) => /^<(\/?a)/.exec(tag)?.[1] ?? []);
    expect(anchors.join("")).toMatch(/^(a\/a)*$/);
    links += anchors.length / 2;
  });
  fc.assert(property, { numRuns: 600 });
  expect(links).toBeGreaterThan(30);
});

it("loses no word to bold and italics", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab *_\n<>&."), maxLength: 40 });
  const unmarked = (text: string) => text.replace(/[*_]/g, "");
  const property = fc.property(text, (text) => {
    expect(unmarked(plainText(parseSpans(text)))).toBe(unmarked(text));
  });
  fc.assert(property, { numRuns: 600 });
});

it.each(["*", "[", "*_", "[*"])("survives the longest message of %j", (mark) => {
  const marks = mark.repeat(999 / mark.length);
  expect(html(`${marks}x${[...marks].reverse().join("")}`)).toContain("x");
});
