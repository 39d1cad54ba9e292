import { expect, it } from "vitest";
import { matchPath, readMatch } from "./paths";

it("reads back the match in an address", () => {
  const moves = ["trade:kelp+pearl:seat2", "take:#3", "steal:?"];
  const match = { version: 2, seats: 3, variant: "a=1;b=2", seed: "18446744073709551615", moves };
  expect(readMatch(new URL(matchPath("studio1", match), "http://site").hash)).toEqual(match);
});

it.each(["", "#top", "#seats=2&seed=x", "#seats=-1&seed=1"])("finds none in %j", (fragment) => {
  expect(readMatch(fragment)).toBeUndefined();
});
