import fc from "fast-check";
import { expect, it } from "vitest";
import {
  type Area,
  fieldsOf,
  fromClipboard,
  letterOf,
  toClipboard,
  withoutColumns,
  withoutRows,
  withPasted,
} from "./cells";

const SHEET = [
  ["name", "count"],
  ["Soup", "6"],
  ["Pie", "4"],
];

const area = (row: number, column: number, toRow = row, toColumn = column): Area => [
  { row, column },
  { row: toRow, column: toColumn },
];

it.each([
  [
    "a\tb\r\n1\t\r\n",
    [
      ["a", "b"],
      ["1", ""],
    ],
  ],
  ['"two\nlines"\t"say ""hi"""\n', [["two\nlines", 'say "hi"']]],
  [
    '"Big" Joe\t3\nAnn\t4',
    [
      ['"Big" Joe', "3"],
      ["Ann", "4"],
    ],
  ],
  ["1,5; 2", [["1,5; 2"]]],
  ["\r\n", [[""]]],
])("reads the clipboard's %j", (text, rows) => {
  expect(fromClipboard(text)).toEqual(rows);
});

it("pastes what it has copied", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 "\t\n=-,ż') }).map((it) => it.trim());
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(rows, (block) => void expect(fromClipboard(toClipboard(block))).toEqual(block)),
    { seed: 1 },
  );
});

it("copies no formula", () => {
  expect(toClipboard([["=A1", "+1 coin", "-2"]])).toBe(" =A1\t +1 coin\t-2");
});

it("grows the sheet for a paste", () => {
  expect(withPasted(SHEET, area(4, 1), [["1", "2"]])).toEqual([...SHEET, [], ["", "1", "2"]]);
});

it("fills an area with one pasted cell", () => {
  const counts = withPasted(SHEET, area(2, 1, 1, 1), [["9"]])?.map(([, count]) => count);
  expect(counts).toEqual(["count", "9", "9"]);
});

it("replaces the sheet with a whole one that is pasted at its start", () => {
  const shorter = [
    ["Name", "cost"],
    ["Tea", "1"],
  ];
  expect(withPasted(SHEET, area(0, 0), shorter)).toEqual(shorter);
  expect(withPasted(SHEET, area(0, 0), [["name"], ["Tea"]])?.[2]).toEqual(["Pie", "4"]);
});

it("refuses a paste past the limits", () => {
  expect(withPasted(SHEET, area(9999, 0), [["a"], ["b"]])).toBeUndefined();
  expect(withPasted(SHEET, area(0, 99), [["a", "b"]])).toBeUndefined();
});

it("deletes rows and columns", () => {
  expect(withoutRows(SHEET, area(2, 0, 1, 0))).toEqual([SHEET[0]]);
  expect(withoutColumns(SHEET, area(0, 0))).toEqual([["count"], ["6"], ["4"]]);
});

it("names columns as a spreadsheet and a script do", () => {
  expect([0, 25, 26, 99].map(letterOf)).toEqual(["A", "Z", "AA", "CV"]);
  expect(fieldsOf([["My game"], ["Name (text)", "Victory Points"]])).toEqual([
    "name",
    "victory_points",
  ]);
});
