import { expect, it } from "vitest";
import { readFields } from "./fields";

it("reads an object's fields", () => {
  expect(readFields('{"ticket":"t"}')).toEqual({ ticket: "t" });
});

it.each(["", "<html>", "null", "7", '"text"', "[]"])("finds none in %j", (json) => {
  expect(readFields(json)).toEqual({});
});
