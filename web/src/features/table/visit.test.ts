import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { callError, reasonOf, unavailable } from "@/api/errors";
import { type Room, RoomSchema, RoomStatus, type SeatSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { paceOf } from "../pace/pace";
import { loadAccess, type RoomAccess, saveAccess } from "./access";
import { type Rooms, Visit } from "./visit";

const CODE = "AB23";
const me = { id: "me", name: "Ada" };
const identity = { whoAmI: async () => ({ ...me, registered: false }) };
const refusal = (reason: string) =>
  callError({ code: Code.FailedPrecondition, message: "", reason });

function room(status: RoomStatus, seats: MessageInitShape<typeof SeatSchema>[] = [], version = 1n) {
  return create(RoomSchema, { id: "room", status, seats, version });
}

/** Enters `found`. Each watch plays the next script, and then stays open. */
async function enter(found: Room, scripts: (Room | Error)[][] = [[found]], joinError?: Error) {
  const watched: string[] = [];
  const joinRoom = vi.fn(() =>
    joinError ? Promise.reject(joinError) : Promise.resolve({ ticket: "new" }),
  );
  const rooms = {
    findRoom: async () => ({ room: found }),
    joinRoom,
    async *watchRoom({ ticket }: RoomAccess) {
      watched.push(ticket);
      for (const item of scripts.shift() ?? []) {
        if (item instanceof Error) throw item;
        yield { room: ticket === "new" ? { ...item, seats: [{ yours: true }] } : item };
      }
      await new Promise(() => {});
    },
  };
  const visit = new Visit(CODE, rooms as unknown as Rooms, identity);
  visit.enter();
  await vi.runAllTimersAsync();
  return { state: visit.state.get(), error: reasonOf(visit.error.get()), watched, visit, joinRoom };
}

const { WAITING, PLAYING, CLOSED } = RoomStatus;
const other = { playerId: "other" };
const mine = { playerId: "me" };

beforeEach(() => {
  vi.useFakeTimers();
  saveAccess(CODE, undefined);
});
afterEach(() => void vi.useRealTimers());

it.each([
  ["takes no empty seat unasked", room(WAITING, [other, {}]), ""],
  ["watches a full room", room(WAITING, [other, { bot: "easy" }]), ""],
  ["returns to its seat in a match", room(PLAYING, [other, { ...mine, connected: true }]), "new"],
  ["returns to a seat that no tab is at", room(WAITING, [mine, {}]), "new"],
  ["watches a match that it has left", room(PLAYING, [other, { ...mine, left: true }]), ""],
])("%s", async (_, found, ticket) => {
  expect((await enter(found)).watched).toEqual([ticket]);
  expect(loadAccess(CODE)?.ticket ?? "").toBe(ticket);
});

it("asks first when it could be a second player", async () => {
  const { state, watched } = await enter(room(WAITING, [{ ...mine, connected: true }, {}]));
  expect([state.is, watched]).toEqual(["choosing", []]);
});

it("watches, and says why, when someone else was quicker", async () => {
  const found = room(WAITING, [other, {}]);
  const { visit, watched } = await enter(found, [[found], [found]], refusal("ROOM_FULL"));
  visit.sitDown(found, { newSeat: false });
  await vi.runAllTimersAsync();
  expect([watched, reasonOf(visit.error.get())]).toEqual([["", ""], "ROOM_FULL"]);
});

it("sits down under the pace that was shown, although the room has another by now", async () => {
  const timed = (moveSeconds: number) =>
    create(RoomSchema, { status: WAITING, seats: [other, {}], settings: { moveSeconds } });
  const { visit, joinRoom } = await enter(timed(5));
  visit.sitDown(timed(60), { newSeat: false });
  await vi.runAllTimersAsync();
  const pace = paceOf({ moveSeconds: 60 });
  expect(joinRoom).toHaveBeenCalledExactlyOnceWith({ code: CODE, newSeat: false, pace });
  expect(loadAccess(CODE)?.ticket).toBe("new");
});

it.each([
  ["is refused", refusal("BAD_TICKET")],
  ["holds no seat any more", room(WAITING, [other, {}])],
])("forgets a ticket that %s, and becomes a spectator", async (_, answer) => {
  saveAccess(CODE, { roomId: "room", ticket: "old" });
  const found = room(WAITING, [other, {}]);
  const outcome = await enter(found, [[answer], [found]]);
  expect(outcome).toMatchObject({ watched: ["old", ""], error: "BAD_TICKET" });
  expect(loadAccess(CODE)).toBeUndefined();
});

it("finds the new room when the code has been used again", async () => {
  saveAccess(CODE, { roomId: "gone", ticket: "old" });
  const found = room(WAITING, [mine, {}]);
  const { watched } = await enter(found, [[refusal("ROOM_NOT_FOUND")], [found]]);
  expect(watched).toEqual(["old", "new"]);
});

it("watches again after a break, and ignores an older version", async () => {
  const at = (version: bigint) => room(PLAYING, [other], version);
  const { state, watched } = await enter(at(1n), [
    [at(5n), unavailable("lost")],
    [at(6n), at(4n)],
  ]);
  expect(watched).toHaveLength(2);
  expect(state).toMatchObject({ room: { version: 6n }, interrupted: false });
});

it("ends when the room closes", async () => {
  const found = room(WAITING, [other, {}]);
  expect((await enter(found, [[found, room(CLOSED)]])).state.is).toBe("closed");
  expect(loadAccess(CODE)).toBeUndefined();
});
