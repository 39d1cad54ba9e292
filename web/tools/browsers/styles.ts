import { type ChildNode, parse } from "postcss";
import { bestOf, type Use, under } from "./support";

const TYPES = under("css.types");
const FUNCTION_HOMES = ["css.types", ...TYPES, ...TYPES.flatMap(under)];

/** Vite lowers the first, and `colorMixFallbacks` the second, but only in style sheets. */
const LOWERED = ["css.types.color.light-dark", "css.types.color.color-mix"];

function matches(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name);
}

export function functionsIn(value: string): string[] {
  return matches(value, /([a-z][\w-]*)\(/g).flatMap((name) =>
    bestOf(FUNCTION_HOMES.map((home) => `${home}.${name}`)),
  );
}

function featuresOf(node: ChildNode): string[] {
  switch (node.type) {
    case "atrule": {
      const rule = `css.at-rules.${node.name}`;
      return [rule, ...matches(node.params, /\(([a-z-]+)/g).map((name) => `${rule}.${name}`)];
    }
    case "rule":
      return matches(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`);
    case "decl": {
      const property = `css.properties.${node.prop}`;
      return [
        property,
        ...matches(node.value, /(?<![\w-])([a-z][\w-]*)/g).map((word) => `${property}.${word}`),
        ...matches(node.value, /\d([a-z]+)/g).map((unit) => `css.types.length.${unit}`),
        ...functionsIn(node.value).filter((feature) => !LOWERED.includes(feature)),
      ];
    }
    default:
      return [];
  }
}

/** The at-rules, selectors, properties, keywords, units and functions of a style sheet. */
export function usesInStyles(file: string, text: string): Use[] {
  const uses: Use[] = [];
  parse(text).walk((node) => {
    const place = `${file}:${node.source?.start?.line}`;
    uses.push(...featuresOf(node).map((feature) => ({ feature, place })));
  });
  return uses;
}
