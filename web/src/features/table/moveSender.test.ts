import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { unavailable } from "@/api/errors";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { MoveSender } from "./moveSender";

const access = { roomId: "room", ticket: "ticket" };
const room = (position: number) => create(RoomSchema, { matchId: "match", position });

function setUp() {
  const makeMove = vi.fn().mockImplementation(async ({ position }) => ({ position: position + 1 }));
  return { makeMove, sender: new MoveSender({ makeMove }) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("repeats the very same request while the server is unavailable", async () => {
  const { makeMove, sender } = setUp();
  makeMove.mockRejectedValueOnce(unavailable("down"));
  const sent = sender.send(room(4), access, "b2");
  await vi.runAllTimersAsync();
  await sent;
  const request = { ...access, position: 4, move: "b2", matchId: "match" };
  expect(makeMove.mock.calls).toEqual([[request], [request]]);
});

it("sends one move for a position, unless that one is refused", async () => {
  const { makeMove, sender } = setUp();
  makeMove.mockRejectedValueOnce(new ConnectError("illegal", Code.InvalidArgument));
  await expect(sender.send(room(0), access, "1")).rejects.toThrow("illegal");
  await Promise.all([sender.send(room(0), access, "2"), sender.send(room(0), access, "3")]);
  expect(makeMove.mock.calls.map(([{ move }]) => move)).toEqual(["1", "2"]);
});

it("holds a move of a simultaneous step as sent until its own position, whoever moves first", async () => {
  const { makeMove, sender } = setUp();
  const step = (position: number) => ({ ...room(position), toAct: [0, 1, 2], viewSeat: 2 });
  makeMove.mockRejectedValueOnce(unavailable("down")).mockResolvedValueOnce({ position: 3 });
  const sent = sender.send(step(0), access, "first");
  await sender.send(step(1), access, "while unanswered");
  await vi.runAllTimersAsync();
  await sent;
  await sender.send(step(2), access, "before it is shown");
  await sender.send(step(3), access, "next");
  expect(makeMove.mock.calls.map(([{ seat, position, move }]) => [seat, position, move])).toEqual([
    [2, 0, "first"],
    [2, 0, "first"],
    [2, 3, "next"],
  ]);
});
