import type { Plugin } from "postcss";
import parseValue, { type Node } from "postcss-value-parser";

/** A value with the larger part of each `color-mix()` in its place. */
export function unmixed(value: string): string {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== "function" || node.value !== "color-mix") return undefined;
    const [, first = [], second = []] = splitAtCommas(node.nodes);
    const firstIsLarger = (share(first) ?? 100 - (share(second) ?? 50)) >= 50;
    const colour = (firstIsLarger ? first : second).filter((it) => !isPercentage(it));
    return unmixed(parseValue.stringify(colour).trim());
  });
}

function splitAtCommas(nodes: Node[]): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === "div" && node.value === ",") parts.push([]);
    else parts.at(-1)?.push(node);
  }
  return parts;
}

function isPercentage({ value }: Node): boolean {
  return value.endsWith("%");
}

function share(part: Node[]): number | undefined {
  const percentage = part.find(isPercentage);
  return percentage && Number.parseFloat(percentage.value);
}

/**
 * Safari before 16.2 can't mix colours, and Vite can't mix variables for it. A plain declaration
 * before the mixed one would not do, since a value with `var()` wins even if it is invalid.
 */
export const colorMixFallbacks: Plugin = {
  postcssPlugin: "color-mix-fallbacks",
  Once(root, { AtRule }) {
    root.walkRules((rule) => {
      const plain = rule.nodes.flatMap((node) =>
        node.type === "decl" && node.value.includes("color-mix(")
          ? [node.clone({ value: unmixed(node.value) })]
          : [],
      );
      if (plain.length === 0) return;
      const params = "not (color: color-mix(in srgb, red, red))";
      const fallback = new AtRule({ name: "supports", params, source: rule.source });
      rule.after(fallback.append(rule.clone({ nodes: [] }).append(plain)));
    });
  },
};
