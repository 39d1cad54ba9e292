import { expect, it } from "vitest";
import { RefusalSchema } from "@/gen/parlour/experiments/v1/experiments_pb";
import { refusals } from "./refusals.messages";
import { secondsLeft } from "./status";

it("has words for every refusal in the contract", () => {
  const reasons = RefusalSchema.values.slice(1).map(({ localName }) => localName);
  expect(Object.keys(refusals.en)).toEqual(expect.arrayContaining(reasons));
});

it("tells the time left from the work that it saw being done", () => {
  const first = { at: 9000, share: 0.25 };
  expect(secondsLeft(first, { at: 14_000, share: 0.25 })).toBeUndefined();
  expect(secondsLeft(first, { at: 14_000, share: 0.5 })).toBe(10);
});
