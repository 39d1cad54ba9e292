import { Lexer, type MarkedToken, type Token } from "marked";

/** All that a player's text can turn into. */
export type Span =
  string | { tag: "strong" | "em"; spans: Span[] } | { tag: "a"; href: string; spans: Span[] };

/** Reads bold, italics and web links. Any other Markdown, and all HTML, stays as it was typed. */
export function parseSpans(text: string): Span[] {
  return toSpans(Lexer.lexInline(text), false);
}

/** The words alone, as for a preview. */
export function plainText(spans: Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : plainText(span.spans))).join("");
}

function toSpans(tokens: Token[], inLink: boolean): Span[] {
  // Only an extension makes tokens of other kinds, and there is none.
  return (tokens as MarkedToken[]).flatMap((token): Span | Span[] => {
    switch (token.type) {
      case "strong":
      case "em":
        return { tag: token.type, spans: toSpans(token.tokens, inLink) };
      case "link":
        return (!inLink && link(token.href, token.tokens)) || token.raw;
      case "escape":
        return token.text;
      default:
        return token.raw;
    }
  });
}

/** A label can claim to lead anywhere, so the real host follows one that is not the address. */
function link(address: string, label: Token[]): Span[] | undefined {
  const url = webAddress(address);
  if (!url) return undefined;
  const spans = toSpans(label, true);
  const words = plainText(spans);
  const { href, host, origin } = url;
  if (!words.trim()) return [{ tag: "a", href, spans: [href] }];
  const showsHost = [origin, host].some((start) => `${words}/`.startsWith(`${start}/`));
  return showsHost ? [{ tag: "a", href, spans }] : [{ tag: "a", href, spans }, ` (${host})`];
}

function webAddress(address: string): URL | undefined {
  try {
    return /^https?:\/\//i.test(address) ? new URL(address) : undefined;
  } catch {
    return undefined;
  }
}
