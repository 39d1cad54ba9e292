import * as v from "valibot";
import { expect, it } from "vitest";
import { gameModule, type Schema, shape } from "./valibot";

const count: Schema = { type: "integer", minimum: 0, maximum: 9 };
const kind = (name: string, more: Record<string, Schema> = {}): Schema => ({
  type: "object",
  properties: { kind: { type: "string", const: name }, ...more },
  required: ["kind", ...Object.keys(more)],
});

const CASES: [what: string, schema: Schema, good: unknown[], bad: unknown[]][] = [
  ["a range", count, [0, 9], [-1, 10, 1.5, "1", null]],
  ["a nullable", { ...count, type: ["integer", "null"] }, [3, null], [10, undefined]],
  ["a pattern", { type: "string", pattern: "^a/+$" }, ["a//"], ["a", 1]],
  ["words", { oneOf: [{ const: "a" }, { enum: ["b", "c"] }] }, ["a", "c"], ["d"]],
  ["a list", { type: "array", items: count, maxItems: 1 }, [[], [1]], [[1, 2], [10]]],
  ["a tuple", { type: "array", prefixItems: [count, { type: "boolean" }] }, [[1, true]], [[1, 1]]],
  ["a pair", { type: "array", items: count, minItems: 2, maxItems: 2 }, [[1, 2]], [[1], [1, 2, 3]]],
  ["a map", { type: "object", additionalProperties: count }, [{ a: 1 }], [{ a: "1" }]],
  ["an optional field", { type: "object", properties: { a: count } }, [{}], [{ a: null }]],
  [
    "a flattened enum",
    {
      type: "object",
      properties: { seat: count },
      required: ["seat"],
      oneOf: [kind("pass"), kind("take", { count })],
    },
    [
      { seat: 0, kind: "pass" },
      { seat: 1, kind: "take", count: 2 },
    ],
    [{ kind: "pass" }, { seat: 0, kind: "take" }, { seat: 0, kind: "other" }],
  ],
];

it.each(CASES)("checks %s", (_, schema, good, bad) => {
  const check: v.GenericSchema = new Function("v", `return ${shape(schema, String)}`)(v);
  expect(good.map((value) => v.parse(check, value))).toEqual(good);
  expect(bad.filter((value) => v.is(check, value))).toEqual([]);
});

it("refuses a keyword that it would not check", () => {
  expect(() => shape({ type: "array", uniqueItems: true } as Schema, String)).toThrow(
    "uniqueItems",
  );
});

it("declares a shared definition once and first, and refuses two of one name", () => {
  const root = (title: string, Pile: Schema): Schema => ({
    title,
    type: "array",
    items: { $ref: "#/$defs/Pile" },
    $defs: { Pile },
  });
  const roots = { view: root("View", count), event: root("Fall", count), sheet: { type: "null" } };
  const names = gameModule(roots).match(/(?<=export const )\w+/g);
  expect(names).toEqual(["Pile", "View", "Fall", "Plain_sheet", "shapes"]);
  expect(() => gameModule({ ...roots, event: root("Fall", {}) })).toThrow("called Pile");
});
