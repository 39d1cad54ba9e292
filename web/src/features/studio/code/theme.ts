import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.atom], color: "var(--code-value)" },
  { tag: tags.function(tags.variableName), color: "var(--code-call)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

const box = { border: "1px solid var(--line-strong)", borderRadius: "var(--radius-s)" };

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)", padding: "var(--space-2) 0" },
  ".cm-gutters": { border: "0", background: "var(--paper-sunk)", color: "var(--ink-soft)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#e9b9491a" },
  ".cm-panels": { borderColor: "var(--line)", background: "var(--paper-sunk)", color: "inherit" },
  ".cm-textfield, .cm-button": { ...box, background: "var(--paper)", color: "inherit" },
  ".cm-panel.cm-search :is(input, button, label)": { font: "0.8rem var(--font-text)" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-searchMatch": { background: "none", outline: "1px solid var(--accent)" },
  ".cm-searchMatch-selected": { outlineWidth: "2px" },
  ".cm-tooltip": { ...box, background: "var(--paper)", boxShadow: "var(--shadow-m)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.15rem 0.5rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-help": { maxWidth: "22rem", padding: "var(--space-1) var(--space-2)" },
  ".cm-help code": { display: "block", fontFamily: "var(--font-code)", fontWeight: "600" },
});

/** How many letters further in than its beginning a wrapped line goes on. */
const HANG = 4;
const DEEPEST_HANG = 16;

export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines
      // A negative indent would shift the tab stops.
      .filter(({ text }) => !text.includes("\t"))
      .map(({ from, text }) => {
        const letters = Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST_HANG);
        const style = `padding-left: calc(${letters}ch + 6px); text-indent: -${letters}ch`;
        return Decoration.line({ attributes: { style } }).range(from);
      }),
  );
});

export const theme = [frame, syntaxHighlighting(colours)];
