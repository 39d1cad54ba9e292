import { type KitItem, membersOf, settingsOf, type TableKind, wordsFor } from "./kit";
import { GLOBALS, KEYWORDS, LIBRARIES } from "./luau";

/** What could stand at a place in a script. */
export interface Suggestions {
  /** Where the word that is being typed begins. */
  from: number;
  items: readonly KitItem[];
  /** Words that have no help, such as the script's own names. */
  words: readonly string[];
}

const TEXT_OR_COMMENT =
  /--\[(=*)\[[\s\S]*?(?:\]\1\]|$)|--.*|\[(=*)\[[\s\S]*?(?:\]\2\]|$)|(["'`])(?:\\.|(?!\3)[^\\\n])*\3?/g;
/** How far back a line of code is read, which keeps the patterns quick in any script. */
const REACH = 200;

const DECLARED: Record<string, string> = {
  game: "game",
  zone: "zone",
  counter: "counter",
  grid: "board",
  hex: "board",
  map: "board",
  options: "options",
};

const TABLE_OF_CALL: Record<string, TableKind> = {
  game: "header",
  sheet: "look",
  zone: "zone",
  counter: "counter",
  grid: "board",
  hex: "board",
  map: "board",
  phase: "phase",
};

const own = <T>(record: Record<string, T>, key = "") =>
  Object.hasOwn(record, key) ? record[key] : undefined;
const before = (code: string, at: number) => code.slice(Math.max(0, at - REACH), at);
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found);

/** The script with spaces in place of its texts and comments. */
const codeOf = (script: string) =>
  script.replace(TEXT_OR_COMMENT, ({ length }) => " ".repeat(length));

/** Where the brackets are that are still open, the innermost first. */
function openBrackets(code: string, at: number): number[] {
  const open: number[] = [];
  for (const { 0: bracket, index } of code.slice(0, at).matchAll(/[(){}]/g)) {
    if ("({".includes(bracket)) open.push(index);
    else open.pop();
  }
  return open.reverse();
}

function tableAt(code: string, at: number): TableKind | undefined {
  const [inner, outer] = openBrackets(code, at);
  if (inner === undefined || code[inner] !== "{") return undefined;
  const calledAt = (bracket: number) =>
    own(TABLE_OF_CALL, /\.(\w+)\s*$/.exec(before(code, bracket))?.[1]);
  if (outer === undefined) return calledAt(inner);
  if (code[outer] === "(") return calledAt(outer);
  const list = /\b(actions|steps)\s*=\s*$/.exec(before(code, outer))?.[1];
  return list === undefined ? undefined : list === "actions" ? "action" : "step";
}

/** What a name stands for, going by its declaration. One that has none may be nearly anything. */
function ownersOf(code: string, name: string | undefined): string[] {
  const declaration = name && new RegExp(`\\b${name}\\s*=\\s*\\w+\\.(\\w+)\\s*[({]`).exec(code);
  const declared = declaration ? own(DECLARED, declaration[1]) : undefined;
  if (declared) return [declared];
  return name === "parlour" || name === "game" ? [name] : ["card", "zone", "cell"];
}

function optionsIn(code: string): string[] {
  const table = /\.options\s*\(?\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)/.exec(code)?.[1] ?? "";
  return captures(table.replace(/\{(?:[^{}]|\{[^{}]*\})*\}/g, ""), /(\w+)\s*=/g);
}

function wordsInText(script: string, code: string, quote: number): string[] {
  const lead = before(code, quote);
  if (/\.(go|ask|next_turn|cancel)\s*\(\s*$/.test(lead)) {
    return captures(script, /\.phase\s*\(\s*["']([^"'\n]+)/g);
  }
  return wordsFor(/(\w+)\s*=\s*$/.exec(lead)?.[1] ?? "", tableAt(code, quote));
}

/** `columns` are those of the game's sheets, which a card has as fields. */
export function suggest(script: string, at: number, columns: readonly string[] = []): Suggestions {
  const code = codeOf(script);
  const from = at - (/\w*$/.exec(before(script, at))?.[0].length ?? 0);
  const only = (words: readonly string[]) => ({ from, items: [], words: [...new Set(words)] });

  const isInText = codeOf(`${script.slice(0, from)}x`).endsWith(" ");
  if (isInText) {
    return only(/["']/.test(script[from - 1] ?? "") ? wordsInText(script, code, from - 1) : []);
  }

  const lead = before(code, from);
  const [, name, joint] = /(?:\b([a-z_]\w*)(?:\[[^[\]]*\])*|[)\]])([.:])$/i.exec(lead) ?? [];
  if (joint) {
    const library = joint === "." && own(LIBRARIES, name);
    if (library) return only(library);
    const owners = ownersOf(code, name);
    if (owners.includes("options")) return only(optionsIn(code));
    const isCard = joint === "." && owners.includes("card");
    return { ...only(isCard ? columns : []), items: membersOf(owners, joint) };
  }

  const table = /[{,;]\s*$/.test(lead) && tableAt(code, from);
  if (table) return { from, items: settingsOf(table), words: [] };
  const names = captures(code.slice(0, from), /(?:^|[^.:\w])([a-z_]\w*)/gi);
  return only([...KEYWORDS, ...GLOBALS, ...names]);
}

/** The kit's item whose name is at a place. */
export function itemAt(script: string, at: number): KitItem | undefined {
  const end = at + (/^\w*/.exec(script.slice(at, at + REACH))?.[0].length ?? 0);
  const { from, items } = suggest(script, end);
  return items.find(({ name }) => name === script.slice(from, end));
}

/** The item at a place, or else the function whose arguments are being written there. */
export function itemAround(script: string, at: number): KitItem | undefined {
  const [bracket] = openBrackets(codeOf(script), at);
  const isCall = bracket !== undefined && script[bracket] === "(";
  return itemAt(script, at) ?? (isCall ? itemAt(script, bracket) : undefined);
}
