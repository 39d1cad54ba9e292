import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientFrameSchema,
  type ServerFrame,
  ServerFrameSchema,
} from "@/gen/parlour/gateway/v1/bridge_pb";
import { createStore } from "@/lib/store";
import { backoff } from "@/lib/time";

export const PING_EVERY_MS = 10_000;
/** How long a socket may take to open, or to answer a ping. */
export const TIMEOUT_MS = 6_000;

export interface Socket {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export interface SocketEvents {
  opened(): void;
  received(bytes: Uint8Array): void;
  closed(): void;
}

export type Dial = (events: SocketEvents) => Socket;

/** One socket that is kept alive: pinged when it is quiet, and dialled again when it dies. */
export class Link {
  readonly status = createStore<"connecting" | "open" | "lost">("connecting");
  #socket: Socket | undefined;
  #failures = 0;
  /** Whatever is due next: a dial, a ping, or giving up on an answer. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly dial: Dial,
    private readonly onFrame: (frame: ServerFrame) => void,
  ) {
    this.#connect();
  }

  /** Only while the status is `open`. */
  send(frame: MessageInitShape<typeof ClientFrameSchema>) {
    this.#socket?.send(toBinary(ClientFrameSchema, create(ClientFrameSchema, frame)));
  }

  /** The network or the page is back: dials at once, or tests a socket that seems open. */
  wake() {
    if (!this.#socket) this.#connect();
    else if (this.status.get() === "open") this.#ping();
  }

  #connect() {
    const current = () => this.#socket === socket;
    const socket = this.dial({
      opened: () => current() && this.#opened(),
      received: (bytes) => current() && this.#received(bytes),
      closed: () => current() && this.#drop(),
    });
    this.#socket = socket;
    this.#schedule(TIMEOUT_MS, () => this.#drop());
  }

  #opened() {
    this.#schedule(PING_EVERY_MS, () => this.#ping());
    this.status.set("open");
  }

  #received(bytes: Uint8Array) {
    let frame: ServerFrame;
    try {
      frame = fromBinary(ServerFrameSchema, bytes);
    } catch {
      // Some call has lost a message, and only a new socket makes them all start again.
      this.#drop();
      return;
    }
    this.#failures = 0;
    this.#schedule(PING_EVERY_MS, () => this.#ping());
    this.onFrame(frame);
  }

  #ping() {
    this.#schedule(TIMEOUT_MS, () => this.#drop());
    this.send({ kind: { case: "ping", value: 1 } });
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    this.#schedule(backoff(this.#failures++), () => this.#connect());
    this.status.set("lost");
  }

  #schedule(ms: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
