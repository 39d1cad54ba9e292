import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { Processes } from "./processes";
import { findMailpit, findProgram, PARLOUR, postgresFolders, ROOT } from "./programs";

/** Each runs as a process of its own, and is known to the others as `PARLOUR_<NAME>_URL`. */
const SERVICES = [
  "accounts",
  "verification",
  "friends",
  "messaging",
  "lobby",
  "rooms",
  "experiments",
  "studio",
  "gateway",
];

/** Starts Postgres, Redis, Mailpit and every service for the whole run, and returns the tear-down. */
export default function startSharedStack() {
  return startStack(join(ROOT, "web/test-results/logs"));
}

/** Starts a site, and names it in this process's `PARLOUR_E2E_*` variables. */
export async function startStack(
  logs: string,
  program = PARLOUR,
  more: Record<string, string> = {},
) {
  if (!existsSync(program)) throw new Error(`${program} is missing: run make test`);
  // A socket's path must be short, which rules out the temporary folder of macOS.
  const folder = mkdtempSync("/tmp/parlour-e2e-");
  const processes = new Processes(logs);
  const tearDown = async () => {
    await processes.stopAll();
    rmSync(folder, { recursive: true, force: true });
  };

  try {
    process.env.PARLOUR_E2E_DATABASE = await startPostgres(processes, folder);
    process.env.PARLOUR_E2E_URL = await startServices(processes, program, {
      PARLOUR_DATABASE_URL: process.env.PARLOUR_E2E_DATABASE,
      PARLOUR_TEST_DATABASE: "true",
      PARLOUR_REDIS_URL: await startRedis(processes, folder),
      PARLOUR_SMTP_URL: await startMailpit(processes, folder),
      PARLOUR_SERVICE_SECRET: randomBytes(24).toString("hex"),
      PARLOUR_BOT_PAUSE: "0ms",
      // Every test's people come from one address, however often the tests are repeated.
      PARLOUR_GUEST_RATE: "off",
      PARLOUR_LOGIN_RATE: "off",
      PARLOUR_MAIL_RATE: "off",
      PARLOUR_REGISTRATION_RATE: "off",
      PARLOUR_ROOM_RATE: "off",
      ...more,
    });
  } catch (error) {
    await tearDown();
    throw error;
  }
  return tearDown;
}

/** Postgres refuses to run as root. */
function unprivileged() {
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

async function startPostgres(processes: Processes, folder: string): Promise<string> {
  const bin = dirname(findProgram(["initdb"], postgresFolders()));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const data = ["-D", join(folder, "postgres")];
  const cluster = ["-U", "parlour", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"];
  execFileSync(join(bin, "initdb"), [...data, ...cluster], options);

  const server = ["-k", folder, "-c", "listen_addresses=", "-c", "fsync=off"];
  processes.start("postgres", join(bin, "postgres"), [...data, ...server], options);
  const probe = () => spawnSync(join(bin, "pg_isready"), ["-h", folder, "-U", "parlour"]);
  await processes.until("Postgres", () => probe().status === 0);
  return `postgres://parlour@localhost/postgres?host=${folder}`;
}

async function startRedis(processes: Processes, folder: string): Promise<string> {
  const socket = join(folder, "redis.sock");
  const args = ["--port", "0", "--unixsocket", socket, "--dir", folder, "--save", ""];
  processes.start("redis", findProgram(["redis-server"]), args);
  await processes.until("Redis", () => existsSync(socket));
  return `redis+unix://${socket}`;
}

async function startMailpit(processes: Processes, folder: string): Promise<string> {
  const addresses = await freeAddresses(["smtp", "listen"]);
  const args = [...addresses].map(([flag, address]) => `--${flag}=${address}`);
  const offline = ["--disable-version-check", "--smtp-disable-rdns"];
  const database = `--database=${join(folder, "mail.db")}`;
  processes.start("mailpit", findMailpit(), [...args, ...offline, database], { env: {} });
  process.env.PARLOUR_E2E_MAILPIT = `http://${addresses.get("listen")}`;
  await processes.until("Mailpit", () => answers(`${process.env.PARLOUR_E2E_MAILPIT}/readyz`));
  return `smtp://${addresses.get("smtp")}`;
}

function answers(url: string): Promise<boolean> {
  return fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Returns the gateway's address. */
async function startServices(
  processes: Processes,
  program: string,
  settings: Record<string, string>,
) {
  // First, so that no other stack has time to take the addresses that were free.
  execFileSync(program, ["migrate"], { env: settings, stdio: "pipe" });
  const addresses = await freeAddresses(SERVICES);
  const gateway = `http://${addresses.get("gateway")}`;
  // Only these settings: a developer's own could point at a real database.
  const env: typeof settings = { ...settings, PARLOUR_PUBLIC_URL: gateway };
  for (const [name, address] of addresses) {
    env[`PARLOUR_${name.toUpperCase()}_URL`] = `http://${address}`;
  }
  for (const [name, address] of addresses) {
    processes.start(name, program, ["serve", name, "--listen", address], { env });
  }
  await processes.until("the gateway", () => answers(`${gateway}/ready`));
  return gateway;
}

/** All are held until the last is found, so that no two are the same. */
async function freeAddresses(names: string[]): Promise<Map<string, string>> {
  const held = names.map((name) => ({ name, server: createServer().listen(0, "127.0.0.1") }));
  await Promise.all(held.map(({ server }) => once(server, "listening")));
  const addresses = new Map(
    held.map(({ name, server }) => [name, `127.0.0.1:${(server.address() as AddressInfo).port}`]),
  );
  await Promise.all(held.map(({ server }) => once(server.close(), "close")));
  return addresses;
}
