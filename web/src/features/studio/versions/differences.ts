import { diffArrays } from "diff";
import type { Rows } from "../draft/content";
import { fieldOf, headingRow, letterOf } from "../sheet/cells";

/** The unchanged lines that are shown around a change. */
const CONTEXT = 2;
/** Texts that differ in more lines are shown as replaced whole, which takes no time. */
const MOST_EDITS = 2000;

export interface Line {
  kind: "added" | "removed" | "kept";
  /** In the newer text, or for a removed line in the older. */
  number: number;
  text: string;
}

const linesOf = (text: string) => (text ? text.replace(/\n$/, "").split("\n") : []);

/** The changed lines, in groups with those around them. */
export function lineChanges(before: string, after: string): Line[][] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  let [oldNumber, number] = [0, 0];
  const lines = parts.flatMap(({ value, added, removed }) =>
    value.map((text): Line => {
      if (!added) oldNumber++;
      if (removed) return { kind: "removed", number: oldNumber, text };
      return { kind: added ? "added" : "kept", number: ++number, text };
    }),
  );
  const isShown = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ kind }) => kind !== "kept");
  const groups: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (!isShown(at)) continue;
    if (at === 0 || !isShown(at - 1)) groups.push([]);
    groups.at(-1)?.push(line);
  }
  return groups;
}

export interface CardChange {
  kind: "added" | "removed" | "changed";
  name: string;
  cells: { column: string; before: string; after: string }[];
}

type Card = ReadonlyMap<string, string>;

function cardsOf(rows: Rows): Card[] {
  const at = headingRow(rows);
  const field = (column: number) => fieldOf(rows[at]?.[column] ?? "") || letterOf(column);
  const cardOf = (row: readonly string[]): Card =>
    new Map(row.flatMap((cell, column) => (cell.trim() ? [[field(column), cell.trim()]] : [])));
  return rows
    .slice(at + 1)
    .map(cardOf)
    .filter(({ size }) => size > 0);
}

/** Pairs each new card with an old one that has the same key. Gives the pairs and the rest. */
function pair(old: Card[], now: Card[], keyOf: (card: Card) => string | undefined) {
  const waiting = new Map<string | undefined, Card[]>();
  for (const card of old) {
    if (!waiting.get(keyOf(card))?.push(card)) waiting.set(keyOf(card), [card]);
  }
  const pairs = now.map((card) => [waiting.get(keyOf(card))?.shift(), card] as const);
  return { pairs, left: [...waiting.values()].flat() };
}

function changeOf(before: Card | undefined, after: Card | undefined): CardChange {
  const columns = new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])]);
  const cells = [...columns]
    .map((column) => ({
      column,
      before: before?.get(column) ?? "",
      after: after?.get(column) ?? "",
    }))
    .filter((cell) => cell.column !== "name" && cell.before !== cell.after);
  const kind = before && after ? "changed" : after ? "added" : "removed";
  return { kind, name: (after ?? before)?.get("name") ?? "", cells };
}

/** Cards are known by their names, so moving a row or a column changes none. */
export function cardChanges(before: Rows, after: Rows): CardChange[] {
  const same = pair(cardsOf(before), cardsOf(after), (card) => JSON.stringify([...card].sort()));
  const others = same.pairs.flatMap(([old, card]) => (old ? [] : [card]));
  const { pairs, left } = pair(same.left, others, (card) => card.get("name"));
  return [
    ...pairs.map(([old, card]) => changeOf(old, card)),
    ...left.map((card) => changeOf(card, undefined)),
  ];
}
