import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { unavailable } from "@/api/errors";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { Mover } from "./mover";

const pass = { roomId: "room", ticket: "ticket" };
const room = (position: number, toMove = 0) =>
  create(RoomSchema, { matchId: "match", position, toMove });

function setUp() {
  const makeMove = vi.fn().mockResolvedValue({});
  return { makeMove, mover: new Mover({ makeMove }) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("repeats the very same request while the server is unavailable", async () => {
  const { makeMove, mover } = setUp();
  makeMove.mockRejectedValueOnce(unavailable("down"));
  const sent = mover.send(room(4), pass, "b2");
  await vi.runAllTimersAsync();
  await sent;
  const request = { ...pass, position: 4, move: "b2", matchId: "match" };
  expect(makeMove.mock.calls).toEqual([[request], [request]]);
});

it("sends one move for a position, unless that one is refused", async () => {
  const { makeMove, mover } = setUp();
  makeMove.mockRejectedValueOnce(new ConnectError("illegal", Code.InvalidArgument));
  await expect(mover.send(room(0), pass, "1")).rejects.toThrow("illegal");
  await Promise.all([mover.send(room(0), pass, "2"), mover.send(room(0), pass, "3")]);
  expect(makeMove.mock.calls.map(([{ move }]) => move)).toEqual(["1", "2"]);
});

it("doesn't let a double click move for the next person at the screen", async () => {
  const { makeMove, mover } = setUp();
  await mover.send(room(0, 0), pass, "4");
  await mover.send(room(1, 1), pass, "4");
  expect(makeMove).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1000);
  await mover.send(room(1, 1), pass, "4");
  await mover.send(room(2, 1), pass, "4");
  expect(makeMove).toHaveBeenCalledTimes(3);
});
