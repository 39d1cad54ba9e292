import type { Backend } from "./backend";
import { Bridge } from "./bridge/bridge";
import { type Dial, Link } from "./bridge/link";
import { createTransport } from "./bridge/transport";
import { Session } from "./session";
import { connectSessionApi } from "./sessionApi";

const dial: Dial = (events) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  socket.binaryType = "arraybuffer";
  socket.onopen = events.opened;
  socket.onmessage = ({ data }) => events.received(new Uint8Array(data));
  socket.onclose = events.closed;
  return socket;
};

/** The backend of a page that a gateway served. */
export function connectToGateway(): Backend {
  const session: Session = new Session(connectSessionApi(() => session.catchUp()));
  const bridge = new Bridge((onFrame) => new Link(dial, onFrame));
  const { link } = bridge;
  addEventListener("online", () => link.wake());
  document.addEventListener("visibilitychange", () => document.hidden || link.wake());
  return {
    transport: createTransport(bridge, session),
    identity: session,
    reconnecting: { subscribe: link.status.subscribe, get: () => link.status.get() === "lost" },
  };
}
