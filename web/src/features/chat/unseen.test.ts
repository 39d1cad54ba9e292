import { expect, it } from "vitest";
import { countUnseen } from "./unseen";

const lines = ["ben", "ada", "ben", "cyd"].map((senderId, id) => ({ id: `${id}`, senderId }));

it.each([
  ["all, for someone who has seen none", "", "eve", 4],
  ["those after the last one seen", "2", "eve", 1],
  ["none, once the newest is seen", "3", "ada", 0],
  ["none from before the player's own line", "0", "ada", 2],
  ["all, when the last one seen has dropped out", "gone", "eve", 4],
])("counts %s", (_, seenId, playerId, count) => {
  expect(countUnseen(lines, seenId, playerId)).toBe(count);
});
