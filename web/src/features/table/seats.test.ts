import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { awaitsFirstMove, nearestClock, playsOnWithout } from "./seats";

it.each([
  ["fewer moves than seats", 1, [], true],
  ["one long turn", 3, [0, 0, 0], true],
  ["a move by each seat", 3, [0, 0, 1], false],
  ["moves that the page has not seen", 3, [0], false],
])("knows whether giving up calls the match off, after %s", (_, position, movers, expected) => {
  const room = create(RoomSchema, { position, seats: [{}, {}] });
  expect(awaitsFirstMove(room, movers)).toBe(expected);
});

it.each([
  [[], [0], true],
  [[], [0, 1], false],
  [[0, 1, 0], [0], true],
  [[0, 1, 0], [1], false],
  [[0, 0, 0], [0, 1], true],
  [[0, 0, 0], [0, 1, 2], false],
])("knows whether three seats in teams %j play on without %j", (teams, leaving, expected) => {
  const room = create(RoomSchema, { teams, seats: [{}, {}, {}] });
  expect(playsOnWithout(room, leaving)).toBe(expected);
});

it("shows the viewer's own clock, or else the one that runs out first", () => {
  const seats = [{ standInAfterMs: 9 }, {}, { standInAfterMs: 4 }];
  const clockOf = (viewSeat: number) => nearestClock(create(RoomSchema, { seats, viewSeat }));
  expect([0, 1].map(clockOf)).toEqual([9, 4]);
});
