import { autocompletion, type Completion, closeBrackets } from "@codemirror/autocomplete";
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { type KitItem, signatureOf } from "./kit";
import { indentStep, luau } from "./luau";
import { itemAt, suggest } from "./suggest";
import { hangingIndent } from "./theme";

export interface Assistant {
  helpFor(item: KitItem): string;
  columns(): readonly string[];
}

const indentation = indentService.of((context, at) => {
  const { doc } = context.state;
  const line = context.lineAt(at, 1);
  let end = line.from;
  while (end > 0 && /\s/.test(doc.sliceString(end - 1, end))) end--;
  if (end === 0) return 0;
  const above = context.lineAt(end, -1);
  const step = indentStep(above.text, context.textAfterPos(at, 1));
  return Math.max(0, context.lineIndent(above.from, -1) + step * context.unit);
});

function helpBox(item: KitItem, help: string): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "cm-help" });
  box.append(Object.assign(document.createElement("code"), { textContent: signatureOf(item) }));
  box.append(help);
  return box;
}

/** Luau, with completion and help for the script kit. */
export function assistance(assistant: Assistant): Extension {
  const option = (item: KitItem): Completion => ({
    label: item.name,
    apply: item.joint === " " ? `${item.name} = ` : item.name,
    detail: item.parameters === undefined ? undefined : `(${item.parameters})`,
    info: () => helpBox(item, assistant.helpFor(item)),
  });
  const completion = autocompletion({
    icons: false,
    override: [
      ({ state, pos, explicit }) => {
        const script = state.doc.toString();
        if (!explicit && !/[\w.:"']/.test(script[pos - 1] ?? "")) return null;
        const { from, items, words } = suggest(script, pos, assistant.columns());
        const typed = script.slice(from, pos);
        // Enter after a whole word, such as `end`, must begin a line and not pick a longer one.
        if (!explicit && (words.includes(typed) || /^\d/.test(typed))) return null;
        if (!explicit && from === pos && /\.\.$|\d\.$/.test(script.slice(pos - 2, pos)))
          return null;
        const plain = words.filter((word) => !items.some(({ name }) => name === word));
        return { from, options: [...items.map(option), ...plain.map((label) => ({ label }))] };
      },
    ],
  });
  const hover = hoverTooltip(({ state }, pos) => {
    const item = itemAt(state.doc.toString(), pos);
    if (!item) return null;
    return { pos, above: true, create: () => ({ dom: helpBox(item, assistant.helpFor(item)) }) };
  });
  return [
    luau,
    hangingIndent,
    indentation,
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    completion,
    hover,
  ];
}
