import { StreamLanguage, type StringStream } from "@codemirror/language";

const words = (list: string) => list.split(" ");

const ATOMS = words("true false nil");

export const KEYWORDS = [
  ...words("and break continue do else elseif end for function if in local not or repeat"),
  ...words("return then until while"),
  ...ATOMS,
];

/** What a script gets of Luau's libraries. */
export const LIBRARIES: Record<string, string[]> = {
  math: words("abs ceil clamp floor fmod huge max min pi pow round sign sqrt"),
  string: words("byte char find format gmatch gsub len lower match rep reverse split sub upper"),
  table: words("clear clone concat create find insert pack remove sort unpack"),
};

export const GLOBALS = [
  ...words("parlour print assert error ipairs next pairs select tonumber tostring type typeof"),
  ...words("unpack bit32"),
  ...Object.keys(LIBRARIES),
];

interface State {
  /** The long text or comment that goes on in the next line. */
  long: { closer: string; style: string } | undefined;
  /** The braces that are open within a text in backticks. */
  braces: number;
}

function inLong(stream: StringStream, state: State, long: NonNullable<State["long"]>): string {
  const isClosed = stream.skipTo(long.closer) && stream.match(long.closer);
  if (!isClosed) stream.skipToEnd();
  state.long = isClosed ? undefined : long;
  return long.style;
}

function inBackticks(stream: StringStream, state: State): string {
  stream.match(/^(?:\\.|[^\\`{])*/);
  state.braces = stream.next() === "{" ? 1 : 0;
  return "string";
}

function styleOfWord(stream: StringStream): string | null {
  const word = stream.current();
  const isField = /(^|[^.])[.:]$/.test(stream.string.slice(0, stream.start).slice(-2));
  if (!isField && KEYWORDS.includes(word)) return ATOMS.includes(word) ? "atom" : "keyword";
  if (stream.match(/^\s*[({"]/, false)) return "variableName.function";
  return isField ? "propertyName" : null;
}

function token(stream: StringStream, state: State): string | null {
  if (state.long) return inLong(stream, state, state.long);
  if (stream.eatSpace()) return null;
  if (stream.match(/^(--)?\[=*\[/)) {
    const opener = stream.current();
    const style = opener.startsWith("--") ? "comment" : "string";
    return inLong(stream, state, { closer: `]${opener.replace(/[^=]/g, "")}]`, style });
  }
  if (stream.match(/^--.*/)) return "comment";
  if (stream.match(/^(["'])(?:\\.|(?!\1)[^\\])*\1?/)) return "string";
  if (stream.match(/^\d[\w.]*/)) return "number";
  if (stream.match(/^[a-z_]\w*/i)) return styleOfWord(stream);
  const sign = stream.next();
  if (sign === "`" || (sign === "}" && state.braces === 1)) return inBackticks(stream, state);
  if (state.braces > 0 && (sign === "{" || sign === "}")) state.braces += sign === "{" ? 1 : -1;
  return null;
}

/** CodeMirror's own Lua mode knows neither texts in backticks nor `continue`. */
export const luau = StreamLanguage.define<State>({
  name: "luau",
  startState: () => ({ long: undefined, braces: 0 }),
  token,
  languageData: {
    commentTokens: { line: "--" },
    closeBrackets: { brackets: ["(", "[", "{", '"', "'", "`"] },
    indentOnInput: /^\s*(end|else|elseif|until|\})$/,
  },
});

const OPENS = /(\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|[{(])\s*(--.*)?$/;
const CLOSES = /^\s*((end|else|elseif|until)\b|[})])/;

/** By how many levels a line is indented further than the filled line above it. */
export function indentStep(above: string, line: string): number {
  return Number(OPENS.test(above)) - Number(CLOSES.test(line));
}
