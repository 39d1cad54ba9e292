import { createClient } from "@connectrpc/connect";
import type { Backend } from "@/api/backend";
import { Bridge, type Call } from "@/api/bridge/bridge";
import { createTransport } from "@/api/bridge/transport";
import { Session, type SessionApi } from "@/api/session";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { ShapeError } from "@/lib/shapeError";
import { WorkerLink } from "./link";

/** A review needs its match, which the tables have. */
const LAB_CALLS = /^\/parlour\.experiments\.v1\.(?!ReviewService)/;

/** The backend of the offline demo. A long experiment holds up no table, and neither the page. */
export function startWorkers(): Backend {
  const tables = new Bridge((onFrame) => new WorkerLink("tables", onFrame));
  const lab = new Bridge((onFrame) => new WorkerLink("lab", onFrame));
  const call = (call: Call) => (LAB_CALLS.test(call.method) ? lab : tables).call(call);

  const wake = () => {
    if (!document.hidden) for (const { link } of [tables, lab]) link.wake();
  };
  for (const event of ["focus", "pointerdown", "keydown"]) addEventListener(event, wake);
  document.addEventListener("visibilitychange", wake);
  wake();

  const refuse = () => Promise.reject(new Error("accounts need a server"));
  const api: SessionApi = {
    enter,
    logIn: refuse,
    enterByLink: refuse,
    logOut: refuse,
    announce() {},
  };
  const session = new Session(api);

  async function enter() {
    const tokenless = { epoch: session.epoch, token: async () => "", renew: refuse };
    const accounts = createClient(AccountService, createTransport(tables, tokenless));
    const { player, ...grant } = await accounts.startGuest({});
    if (!player) throw new ShapeError("the player is missing");
    return { ...grant, player };
  }

  const { status } = tables.link;
  return {
    transport: createTransport({ call }, session),
    identity: session,
    reconnecting: { subscribe: status.subscribe, get: () => status.get() === "lost" },
  };
}
