import fc from "fast-check";
import { expect, it } from "vitest";
import { readKey, writeKey } from "./variantText";

it("reads a key however it was typed", () => {
  expect(readKey(" Win = 13;card7.cost=W6U3;", "win")).toBe("13");
  expect(readKey("win=13", "wi")).toBeUndefined();
});

it("drops a standard value, and keeps what it doesn't understand", () => {
  expect(writeKey("WIN=13; nonsense", "win", "15", "15")).toBe("nonsense");
  expect(writeKey("a=1;", "b", "2", "3")).toBe("a=1; b=2");
});

it("reads back what it wrote, and changes no other key", () => {
  const name = fc.constantFrom("win", "card1.cost", "card11.cost");
  const edits = fc.array(fc.tuple(name, fc.stringMatching(/^[0-9A-Z,=;]{0,5}$/)));
  fc.assert(
    fc.property(edits, (pairs) => {
      const text = pairs.reduce((sofar, [key, value]) => writeKey(sofar, key, value, "1"), "");
      for (const [key, value] of new Map(pairs)) {
        expect(readKey(text, key) ?? "1").toBe(value.replaceAll(";", ""));
      }
    }),
  );
});
