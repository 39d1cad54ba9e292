import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { messages } from "@/games/messages";
import { seatNames } from "@/games/wording";
import { MatchSeatSchema } from "@/gen/parlour/rooms/v1/matches_pb";
import { createText } from "@/i18n/useText";
import { occupants } from "./occupants";

const seats = (atTable: string[]) =>
  ["ada", "ada", "ben"].map((value, seat) =>
    create(MatchSeatSchema, { occupant: { case: "playerId", value }, name: atTable[seat] }),
  );
const ada = { id: "ada", name: "Ada" };
const ben = { id: "ben", name: "Ben" };
const names = (players: (typeof ada)[], atTable: string[] = []) =>
  seatNames(occupants(seats(atTable), players), createText(messages, "en"));

it("names people who shared a screen as they were named at the table", () => {
  expect(names([ada, ben], ["Cleo", "Ada", ""])).toEqual(["Cleo", "Ada", "Ben"]);
});

it("doesn't guess which of them was the screen's owner", () => {
  expect(names([ada, ben])).toEqual([
    "Player 1 (at Ada’s screen)",
    "Player 2 (at Ada’s screen)",
    "Ben",
  ]);
});

it("names nobody at a deleted player's screen", () => {
  expect(names([ben], ["Cleo", "Ada", ""])).toEqual(["Deleted player", "Deleted player", "Ben"]);
});
