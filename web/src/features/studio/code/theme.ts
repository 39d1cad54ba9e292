import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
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
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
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

export const theme = [frame, syntaxHighlighting(colours)];
