import { acceptCompletion, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { theme } from "./theme";

export interface LineFault {
  line: number;
  message: string;
}

interface Setup {
  text: string;
  language: Extension;
  onChange(text: string): void;
  onCaret(text: string, at: number): void;
}

const AN_HOUR_MS = 3_600_000;
const fromOutside = Annotation.define<true>();

/** Someone who only passes through with the Tab key isn't held: it indents after any other input. */
const passable = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(AN_HOUR_MS),
  click: (_, view) => view.setTabFocusMode(false),
});

/**
 * Makes the edits that add or replace line breaks. If the browser makes one, CodeMirror 6.44 reads
 * the page back, and in a long text loses the line break before the part that it hasn't drawn.
 */
const wholeLines = EditorView.domEventHandlers({
  beforeinput({ data, cancelable }, view) {
    const { from, to } = view.state.selection.main;
    if (!cancelable || !data || !(data + view.state.sliceDoc(from, to)).includes("\n"))
      return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
    return true;
  },
});

/** CodeMirror, with the few things that the page asks of it. */
export class Editor {
  readonly #view: EditorView;
  readonly #wording = new Compartment();

  constructor(host: HTMLElement, { text, language, onChange, onCaret }: Setup) {
    // The content security policy refuses a `<style>`. In a shadow root, CodeMirror needs none.
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    const listener = EditorView.updateListener.of((update) => {
      if (!update.docChanged && !update.selectionSet) return;
      const { state, transactions, docChanged } = update;
      const now = state.doc.toString();
      if (docChanged && !transactions.some((it) => it.annotation(fromOutside))) onChange(now);
      onCaret(now, state.selection.main.head);
    });
    const extensions = [
      [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
      [highlightSpecialChars(), EditorView.lineWrapping, history(), theme],
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      [passable, wholeLines, language, listener, this.#wording.of([])],
    ];
    this.#view = new EditorView({ doc: text, extensions, parent: root, root });
  }

  /** `phrases` translates CodeMirror's own English. */
  setWording(label: string, phrases: Record<string, string>) {
    const wording = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorState.phrases.of(phrases),
    ];
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording) });
  }

  /** Takes over a text that was changed elsewhere. Undo brings the old one back. */
  setText(text: string) {
    const { state } = this.#view;
    const insert = state.toText(text);
    if (insert.eq(state.doc)) return;
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: Math.min(state.selection.main.head, insert.length) },
      annotations: fromOutside.of(true),
    });
  }

  setFault(fault: LineFault | undefined) {
    const marks = (fault ? [fault] : []).map(({ line, message }) => ({
      ...this.#codeOn(line),
      message,
      severity: "error" as const,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  goTo(line: number) {
    const { from } = this.#codeOn(line);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from }, effects });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  #codeOn(number: number) {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    return { from: from + Math.max(0, text.search(/\S/)), to };
  }
}
