import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { Code, createClient } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import {
  type ClientFrame,
  ClientFrameSchema,
  ServerFrameSchema,
} from "@/gen/parlour/gateway/v1/bridge_pb";
import { MakeMoveResponseSchema, RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { reasonOf } from "../errors";
import { Session } from "../session";
import { Bridge, CONNECT_WAIT_MS, CREDIT } from "./bridge";
import { Link, PING_EVERY_MS, type SocketEvents, TIMEOUT_MS } from "./link";
import { createTransport } from "./transport";

const TOKEN_SECONDS = 600;
const NOTHING = new Uint8Array();
const settle = () => vi.advanceTimersByTimeAsync(0);

/** The gateway's end of a socket. */
class Peer {
  readonly frames: ClientFrame[] = [];
  constructor(readonly events: SocketEvents) {}
  send = (bytes: Uint8Array) => this.frames.push(fromBinary(ClientFrameSchema, bytes));
  close = vi.fn();
  kinds = () => this.frames.map(({ kind }) => kind.case);
  values = (name: string) =>
    this.frames.flatMap(({ kind }) => (kind.case === name ? kind.value : []));

  async answer(frame: MessageInitShape<typeof ServerFrameSchema>) {
    this.events.received(toBinary(ServerFrameSchema, create(ServerFrameSchema, frame)));
    await settle();
  }

  moved(callId: number, position: number) {
    const response = toBinary(MakeMoveResponseSchema, create(MakeMoveResponseSchema, { position }));
    return this.answer({ callId, response, end: {} });
  }
}

function setUp() {
  const peers: Peer[] = [];
  const bridge = new Bridge(
    (onFrame) =>
      new Link((events) => {
        const peer = new Peer(events);
        peers.push(peer);
        return peer;
      }, onFrame),
  );
  let grants = 0;
  const player = { id: "p", name: "Ada", registered: false };
  const enter = async () => ({
    accessToken: `token ${++grants}`,
    expiresInSeconds: TOKEN_SECONDS,
    player: { ...player },
  });
  const session = new Session({
    enter,
    logIn: enter,
    enterByLink: enter,
    async logOut() {},
    announce() {},
  });
  async function accept() {
    const peer = peers.at(-1) as Peer;
    peer.events.opened();
    await settle();
    return peer;
  }
  const rooms = createClient(RoomService, createTransport(bridge, session));
  return { link: bridge.link, peers, accept, rooms, session, player };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("holds calls until the socket opens, authorizes once, and matches answers by id", async () => {
  const { rooms, accept } = setUp();
  const calls = [rooms.makeMove({}), rooms.makeMove({})];
  await settle();
  const peer = await accept();
  expect(peer.kinds()).toEqual(["authorize", "start", "start"]);
  expect(peer.values("start")[0]).toMatchObject({
    method: "/parlour.rooms.v1.RoomService/MakeMove",
  });
  await peer.moved(2, 20);
  await peer.moved(1, 10);
  expect((await Promise.all(calls)).map(({ position }) => position)).toEqual([10, 20]);
  expect(peer.kinds()).not.toContain("cancel");
});

it("keeps a refusal's code, message and reason", async () => {
  const { rooms, accept } = setUp();
  const call = rooms.joinRoom({}).catch((error) => error);
  const end = { code: Code.FailedPrecondition, message: "full", reason: "ROOM_FULL" };
  await (await accept()).answer({ callId: 1, end });
  expect(await call).toMatchObject({ code: end.code, rawMessage: "full" });
  expect(reasonOf(await call)).toBe("ROOM_FULL");
});

it("renews a refused token once", async () => {
  const { rooms, accept } = setUp();
  const call = rooms.makeMove({}).catch((error) => error);
  const peer = await accept();
  await peer.answer({ callId: 1, end: { code: Code.Unauthenticated } });
  await peer.answer({ callId: 2, end: { code: Code.Unauthenticated } });
  expect(peer.values("authorize")).toEqual(["token 1", "token 2"]);
  expect(await call).toMatchObject({ code: Code.Unauthenticated });
});

it("renews a token before it expires, and after a sleep that ran no timers", async () => {
  const { session } = setUp();
  expect(await session.token()).toBe("token 1");
  await vi.advanceTimersByTimeAsync((TOKEN_SECONDS - 1) * 1000);
  expect(await session.token()).toBe("token 2");
  vi.setSystemTime(Date.now() + TOKEN_SECONDS * 1000);
  expect(await session.token()).toBe("token 3");
});

it("gives credit only for what has been read, and cancels on abort", async () => {
  const { rooms, accept } = setUp();
  const stop = new AbortController();
  const stream = rooms.watchRoom({}, { signal: stop.signal })[Symbol.asyncIterator]();
  const first = stream.next();
  const peer = await accept();
  for (let sent = 0; sent < CREDIT; sent++) await peer.answer({ callId: 1, response: NOTHING });
  await first;
  expect(peer.values("credit")).toEqual([]);
  for (let read = 1; read < CREDIT; read++) await stream.next();
  const last = stream.next().catch((error) => error);
  await settle();
  expect(peer.values("credit")).toEqual([CREDIT / 2, CREDIT / 2]);

  stop.abort();
  expect(await last).toMatchObject({ code: Code.Canceled });
  expect(peer.values("cancel")).toHaveLength(1);
});

it("fails open calls with a lost socket, and authorizes the next socket", async () => {
  const { rooms, accept, link } = setUp();
  const call = rooms.makeMove({}).catch((error) => error);
  const old = await accept();
  old.events.closed();
  expect(await call).toMatchObject({ code: Code.Unavailable });

  link.wake();
  const again = rooms.makeMove({});
  const peer = await accept();
  await old.moved(2, 99);
  await peer.moved(2, 1);
  expect(peer.kinds()).toEqual(["authorize", "start"]);
  expect((await again).position).toBe(1);
});

it("keeps a quiet socket that answers pings, and replaces one that doesn't", async () => {
  const { accept, link, peers } = setUp();
  const peer = await accept();
  await vi.advanceTimersByTimeAsync(PING_EVERY_MS);
  await peer.answer({ pong: 1 });
  await vi.advanceTimersByTimeAsync(PING_EVERY_MS + TIMEOUT_MS - 1);
  expect([link.status.get(), peer.kinds()]).toEqual(["open", ["ping", "ping"]]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([link.status.get(), peers.length]).toEqual(["lost", 2]);
  expect(peer.close).toHaveBeenCalled();
});

it("drops a socket that sends something other than a frame", async () => {
  const { accept, link } = setUp();
  (await accept()).events.received(new Uint8Array([0xff]));
  expect(link.status.get()).toBe("lost");
});

it("gives up on a call when no connection comes", async () => {
  const call = setUp()
    .rooms.makeMove({})
    .catch((error) => error);
  await vi.advanceTimersByTimeAsync(CONNECT_WAIT_MS);
  expect(await call).toMatchObject({ code: Code.Unavailable });
});

it("doesn't repeat a call in the name of the guest who replaces an ended session", async () => {
  const { rooms, accept, player } = setUp();
  const peer = await accept();
  const failure = rooms.makeMove({}).catch((error) => error);
  await settle();
  player.id = "a new guest";
  await peer.answer({ callId: 1, end: { code: Code.Unauthenticated, reason: "BAD_TOKEN" } });
  expect((await failure).code).toBe(Code.Aborted);
  expect(peer.values("start")).toHaveLength(1);
});

it("doesn't repeat a call whose password was wrong", async () => {
  const { rooms, accept } = setUp();
  const peer = await accept();
  const reason = rooms.makeMove({}).catch(reasonOf);
  await settle();
  await peer.answer({ callId: 1, end: { code: Code.Unauthenticated, reason: "WRONG_PASSWORD" } });
  expect(await reason).toBe("WRONG_PASSWORD");
  expect(peer.values("start")).toHaveLength(1);
});
