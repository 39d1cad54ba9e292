import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { awaitsFirstMove } from "./seats";

it.each([
  ["fewer moves than seats", 1, [], true],
  ["one long turn", 3, [0, 0, 0], true],
  ["a move by each seat", 3, [0, 0, 1], false],
  ["moves that the page has not seen", 3, [0], false],
])("knows whether giving up calls the match off, after %s", (_, position, movers, expected) => {
  const room = create(RoomSchema, { position, seats: [{}, {}] });
  expect(awaitsFirstMove(room, movers)).toBe(expected);
});
