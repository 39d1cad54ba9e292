import { Code, ConnectError } from "@connectrpc/connect";
import * as v from "valibot";
import { readJson } from "@/lib/shape";
import type { Backend, Grant } from "./backend";
import { Bridge } from "./bridge/bridge";
import type { Dial } from "./bridge/link";
import { createTransport } from "./bridge/transport";
import { unavailable } from "./errors";
import { Session } from "./session";

const SESSION_WAIT_MS = 8_000;

const grantShape = v.object({
  access_token: v.string(),
  expires_in_seconds: v.pipe(v.number(), v.minValue(1)),
  player: v.object({ id: v.string(), name: v.string() }),
});

/** Resumes the session in the cookie, or else makes a guest. */
async function requestGrant(): Promise<Grant> {
  const response = await fetch("/api/session", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
    signal: AbortSignal.timeout(SESSION_WAIT_MS),
  }).catch(() => undefined);
  if (response?.status === 429) throw new ConnectError("too many sessions", Code.ResourceExhausted);
  if (!response?.ok) throw unavailable("no session could be started");
  const { access_token, expires_in_seconds, player } = readJson(grantShape, await response.text());
  return { accessToken: access_token, expiresInSeconds: expires_in_seconds, player };
}

/** Tabs take turns, so that two that open together share one guest and one cookie. */
async function requestGrantInTurn(): Promise<Grant> {
  // Pages that came over plain HTTP have no locks.
  return navigator.locks
    ? navigator.locks.request("parlour.session", requestGrant)
    : requestGrant();
}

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
  const session = new Session(requestGrantInTurn);
  const bridge = new Bridge(dial);
  const { link } = bridge;
  addEventListener("online", () => link.wake());
  document.addEventListener("visibilitychange", () => document.hidden || link.wake());
  return {
    transport: createTransport(bridge, session),
    identity: session,
    reconnecting: { subscribe: link.status.subscribe, get: () => link.status.get() === "lost" },
  };
}
