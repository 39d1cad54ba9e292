import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { KIT, settingsOf, signatureOf, type TableKind } from "./kit";
import { indentStep } from "./luau";
import { itemAround, suggest } from "./suggest";

const TOP = `local g = parlour.game { name = "Test {" }
local options = g.options { hand = {3, min = 1}, expert = false }
local deck = g.zone("deck") -- (
local coins = g.counter("coins")
g.phase("market", {})
`;

/** The caret is at the bar. */
function place(code: string): [string, number] {
  return [TOP + code.replace("|", ""), TOP.length + code.indexOf("|")];
}

function offered(code: string): string[] {
  const { items, words } = suggest(...place(code), ["cost"]);
  return [...items.map(({ name }) => name), ...words];
}

describe("completion", () => {
  it.each([
    ["g.|", "next_turn", "shuffle"],
    ["deck:sh|", "shuffle", "reset"],
    ["deck[seat]:|", "deal", "is_face_down"],
    ["coins:|", "reset", "deal"],
    ["deck:top():|", "move", "reset"],
    ["card.|", "cost", "next_turn"],
    ["options.|", "expert", "min"],
    ["math.|", "floor", "cost"],
    ['g.zone("x", { label = "a, {", |', "refill_from", "score"],
    ['g.phase("x", { actions = { buy = { |', "run", "before"],
    ['g.phase("x", { actions = { buy = { steps = { { |', "from", "run"],
    ['g.zone("x", { show = "|" })', "pile", "die"],
    ['g.go("ma|")', "market", "local"],
    ["co|", "coins", "deal"],
  ])("after %s offers %s and not %s", (code, wanted, unwanted) => {
    expect(offered(code)).toContain(wanted);
    expect(offered(code)).not.toContain(unwanted);
  });

  it.each(["-- g.|", 'print("g.|")', "--[[\ndeck:|\n]]"])("offers nothing in %s", (code) => {
    expect(offered(code)).toEqual([]);
  });
});

it.each([
  ["deck:de|al(hand)", "zone:deal(to, count, …)"],
  ["deck:deal(hand, |", "zone:deal(to, count, …)"],
  ['g.zone("x", { seen|_by = "owner" })', "seen_by = …"],
  ["deck:deal(hand) |", undefined],
])("helps at %s with %s", (code, signature) => {
  const item = itemAround(...place(code));
  expect(item && signatureOf(item)).toBe(signature);
});

it.each([
  ["run = function(seat)", "", 1],
  ["if won then -- at last", "", 1],
  ["if won then game.win() end", "", 0],
  ["deck:shuffle()", "end", -1],
  ["actions = {", "}", 0],
])("after %s indents %j by %i", (above, line, step) => {
  expect(indentStep(above, line)).toBe(step);
});

describe("the kit's own types", () => {
  const path = "../../../../../crates/script/src/luau/parlour.d.luau";
  const types = readFileSync(new URL(path, import.meta.url), "utf8");
  const fieldsOf = (type: string) => {
    const body = new RegExp(`^type ${type} = \\{\\n(.*?)^\\}`, "ms").exec(types)?.[1] ?? "";
    return [...body.matchAll(/^\t(\w+):/gm)].map(([, name]) => name).sort();
  };

  it.each(["Game", "Zone", "Card", "Counter", "Board", "Cell"])("match the help on %s", (type) => {
    const members = KIT.filter(({ owner, joint }) => owner === type.toLowerCase() && joint !== " ");
    expect(members.map(({ name }) => name).sort()).toEqual(fieldsOf(type));
  });

  it.each<[TableKind, string]>([
    ["zone", "ZoneSettings"],
    ["counter", "CounterSettings"],
    ["board", "BoardSettings"],
    ["phase", "Phase"],
    ["action", "Action"],
    ["step", "Step"],
  ])("match the settings of a %s", (table, type) => {
    const names = settingsOf(table).map(({ name }) => name);
    expect(names.sort()).toEqual(fieldsOf(type));
  });
});
