import { expect, it } from "vitest";
import { dayCheckDelay } from "./dayCheck";

it.each([
  ["each minute during the day", 3_600_000, 60_000],
  ["at midnight", 12_000, 12_000],
  ["again soon, if the server's midnight comes a little later", -500, 2_000],
  ["each minute on a device whose clock is far ahead", -3_600_000, 60_000],
  ["each minute where there is no daily board", undefined, 60_000],
])("asks %s", (_, dayEnd, delay) => {
  expect(dayCheckDelay(dayEnd, 0)).toBe(delay);
});
