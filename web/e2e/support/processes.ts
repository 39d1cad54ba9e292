import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const START_LIMIT_MS = 60_000;
const STOP_LIMIT_MS = 10_000;

const isAlive = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

/** The servers of one test run, each with a log file. */
export class Processes {
  readonly #children = new Map<string, ChildProcess>();

  constructor(private readonly logs: string) {
    mkdirSync(logs, { recursive: true });
  }

  start(name: string, program: string, args: string[], options: SpawnOptions = {}) {
    const log = openSync(this.#logOf(name), "w");
    this.#children.set(name, spawn(program, args, { ...options, stdio: ["ignore", log, log] }));
    closeSync(log);
  }

  /** Waits for `ready`, and fails at once, with its log, if a server has died. */
  async until(what: string, ready: () => boolean | Promise<boolean>) {
    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await ready())) {
      for (const [name, child] of this.#children) {
        if (!isAlive(child)) throw new Error(`${name} ended:\n${readFileSync(this.#logOf(name))}`);
      }
      if (Date.now() > deadline) throw new Error(`${what} is not ready: see ${this.logs}`);
      await sleep(100);
    }
  }

  /** Stops the last one first, so that none loses a server that it relies on. */
  async stopAll() {
    for (const child of [...this.#children.values()].reverse().filter(isAlive)) {
      const force = setTimeout(() => child.kill("SIGKILL"), STOP_LIMIT_MS);
      child.kill("SIGINT");
      await once(child, "exit");
      clearTimeout(force);
    }
  }

  #logOf(name: string) {
    return join(this.logs, `${name}.log`);
  }
}
