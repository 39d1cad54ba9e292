import { expect, it } from "vitest";
import { shownName } from "./names";

const blocked = [{ id: "1", name: "Ada" }];

it.each([
  ["a member", { id: "2", name: "Bo", registered: true }, "Bo", false],
  ["a guest", { id: "2", name: "Bo", registered: false }, "Bo", true],
  ["a bot", { name: "easy" }, "easy", false],
  ["a blocked guest who has a new name", { id: "1", name: "Ha!", registered: false }, "Ada", true],
  ["a deleted player", { id: "1", name: "", registered: false }, "", false],
])("shows %s", (_, player, name, isGuest) => {
  expect(shownName(player, blocked)).toEqual({ name, isGuest });
});
