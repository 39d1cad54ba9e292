import { expect, it } from "vitest";
import { cardChanges, lineChanges } from "./differences";

const rows = (...lines: string[]) => lines.map((line) => line.split(","));

it("groups changed lines with two on each side", () => {
  const text = (letters: string) => `${[...letters].join("\n")}\n`;
  const groups = lineChanges(text("abcdefghij"), text("aXcdefghijk"));
  const signs = { added: "+", removed: "-", kept: "" };
  const written = groups.map((lines) =>
    lines.map((it) => signs[it.kind] + it.number + it.text).join(" "),
  );
  expect(written).toEqual(["1a -2b +2X 3c 4d", "9i 10j +11k"]);
});

it("shows a text that differs throughout as replaced", () => {
  const text = (word: string) => Array.from({ length: 1500 }, (_, nth) => word + nth).join("\n");
  expect(lineChanges(text("a"), text("b")).flat()).toHaveLength(3000);
});

it("tells changed, added and removed cards", () => {
  const before = rows("name,count,cost", "Soup,6,2", "Pie,4,1", "Tea,1,");
  const after = rows("A title", "Cost,Name,count", "1,Pie,4", "3,Soup,6", ",Jam,2");
  expect(cardChanges(before, after)).toEqual([
    { kind: "changed", name: "Soup", cells: [{ column: "cost", before: "2", after: "3" }] },
    { kind: "added", name: "Jam", cells: [{ column: "count", before: "", after: "2" }] },
    { kind: "removed", name: "Tea", cells: [{ column: "count", before: "1", after: "" }] },
  ]);
});

it("tells apart cards that share a name", () => {
  const before = rows("name,rank", "Wind,1", "Wind,2", "Wind,3");
  expect(cardChanges(before, rows("name,rank", "Wind,2", "Wind,3"))).toEqual([
    { kind: "removed", name: "Wind", cells: [{ column: "rank", before: "1", after: "" }] },
  ]);
});
