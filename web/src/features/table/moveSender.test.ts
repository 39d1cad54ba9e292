import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { unavailable } from "@/api/errors";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { MoveSender } from "./moveSender";

const access = { roomId: "room", ticket: "ticket" };
const room = (position: number) => create(RoomSchema, { matchId: "match", position });

function setUp() {
  const makeMove = vi.fn().mockResolvedValue({});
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
