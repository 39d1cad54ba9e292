import { createElement, Fragment, memo, type ReactNode } from "react";
import styles from "./chat.module.css";
import { parseSpans, type Span } from "./spans";

const FOREIGN = { target: "_blank", rel: "noopener noreferrer nofollow" };

function render(span: Span): ReactNode {
  if (typeof span === "string") return span;
  const props = span.tag === "a" ? { href: span.href, ...FOREIGN } : null;
  return createElement(span.tag, props, ...span.spans.map(render));
}

/** A player's text with its bold, italics and links. Its direction can't leak into the page. */
export const RichText = memo(({ text }: { text: string }) => (
  <bdi className={styles.text}>
    {createElement(Fragment, null, ...parseSpans(text).map(render))}
  </bdi>
));
