import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { RoomSummarySchema } from "@/gen/parlour/rooms/v1/room_pb";
import { nextTurn, withOpenTable } from "./myRooms";

function listOf(waiting: string, others = "") {
  const rooms = [...waiting, ...others].map((code) =>
    create(RoomSummarySchema, { id: code, code, yourTurn: waiting.includes(code) }),
  );
  return { rooms, yourTurnCount: waiting.length };
}

it.each([
  [undefined, "A", 3],
  ["X", "A", 3],
  ["A", "B", 2],
  ["B", "C", 2],
  ["C", "A", 2],
])("leads from table %s to %s", (here, code, count) => {
  expect(nextTurn(listOf("ABC", "X"), here)).toEqual({ code, count });
});

it("leads nowhere when no other table waits", () => {
  expect(nextTurn(listOf("A", "X"), "A")).toBeUndefined();
  expect(nextTurn(listOf("", "X"), undefined)).toBeUndefined();
});

it.each([
  ["A", false, 1],
  ["A", true, 2],
  ["X", true, 3],
  ["unlisted", true, 2],
])("counts table %s by what it shows itself", (id, yourTurn, count) => {
  const { rooms, yourTurnCount } = withOpenTable(listOf("AB", "X"), { id, yourTurn });
  expect([yourTurnCount, rooms.filter((room) => room.yourTurn).length]).toEqual([count, count]);
});
