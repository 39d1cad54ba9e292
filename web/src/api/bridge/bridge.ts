import { Code, ConnectError } from "@connectrpc/connect";
import type { ServerFrame } from "@/gen/parlour/gateway/v1/bridge_pb";
import { callError, unavailable } from "../errors";
import type { Link } from "./link";

/** How many messages a stream may have under way, which also bounds its inbox. */
export const CREDIT = 32;
/** How long a call waits for a connection. */
export const CONNECT_WAIT_MS = 10_000;

export interface Call {
  method: string;
  request: Uint8Array;
  token: string;
  signal?: AbortSignal | undefined;
}

/** The frames of one call that its caller has yet to read. */
class FrameQueue {
  readonly #items: (ServerFrame | ConnectError)[] = [];
  #wake = () => {};

  put(item: ServerFrame | ConnectError) {
    this.#items.push(item);
    this.#wake();
  }

  async take(): Promise<ServerFrame> {
    for (;;) {
      const item = this.#items.shift();
      if (item instanceof ConnectError) throw item;
      if (item) return item;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}

const cancelled = () => new ConnectError("the call was cancelled", Code.Canceled);

/** Takes frames to a server and back: a WebSocket, or the demo's Web Worker. */
export type FrameLink = Pick<Link, "status" | "send" | "wake">;

/** Carries any number of calls over one link, as `bridge.proto` describes. */
export class Bridge {
  readonly link: FrameLink;
  /** The calls that the server still knows of. */
  readonly #open = new Map<number, FrameQueue>();
  #lastCallId = 0;
  #authorizedAs = "";

  constructor(connect: (onFrame: (frame: ServerFrame) => void) => FrameLink) {
    this.link = connect((frame) => this.#deliver(frame));
    this.link.status.subscribe(() => this.link.status.get() === "lost" && this.#failAll());
  }

  /** Yields the call's responses, and throws a `ConnectError` unless it ends in success. */
  async *call(call: Call): AsyncGenerator<Uint8Array> {
    while (this.link.status.get() !== "open") await this.#opening(call.signal);
    if (call.signal?.aborted) throw cancelled();
    const queue = new FrameQueue();
    const callId = this.#start(call, queue);
    const abort = () => {
      this.#cancel(callId);
      queue.put(cancelled());
    };
    call.signal?.addEventListener("abort", abort);
    try {
      for (let read = 1; ; read++) {
        const { response, end } = await queue.take();
        if (end?.code) throw callError(end);
        if (response) yield response;
        if (end) return;
        if (read % (CREDIT / 2) === 0) this.#grant(callId, CREDIT / 2);
      }
    } finally {
      call.signal?.removeEventListener("abort", abort);
      this.#cancel(callId);
    }
  }

  #start({ method, request, token }: Call, queue: FrameQueue): number {
    if (token !== this.#authorizedAs) this.link.send({ kind: { case: "authorize", value: token } });
    this.#authorizedAs = token;
    const callId = ++this.#lastCallId;
    this.#open.set(callId, queue);
    this.link.send({ callId, kind: { case: "start", value: { method, request, credit: CREDIT } } });
    return callId;
  }

  #grant(callId: number, value: number) {
    if (this.#open.has(callId)) this.link.send({ callId, kind: { case: "credit", value } });
  }

  #cancel(callId: number) {
    if (this.#open.delete(callId)) this.link.send({ callId, kind: { case: "cancel", value: {} } });
  }

  #deliver(frame: ServerFrame) {
    this.#open.get(frame.callId)?.put(frame);
    if (frame.end) this.#open.delete(frame.callId);
  }

  #failAll() {
    for (const queue of this.#open.values()) queue.put(unavailable("the connection was lost"));
    this.#open.clear();
    this.#authorizedAs = "";
  }

  #opening(signal: AbortSignal | undefined): Promise<void> {
    const { status } = this.link;
    return new Promise((resolve, reject) => {
      const finish = (error?: ConnectError) => {
        unsubscribe();
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        if (error) reject(error);
        else resolve();
      };
      const abort = () => finish(cancelled());
      const unsubscribe = status.subscribe(() => status.get() === "open" && finish());
      const timer = setTimeout(() => finish(unavailable("no connection")), CONNECT_WAIT_MS);
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort);
    });
  }
}
