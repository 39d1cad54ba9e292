import { type Changes, claimDatabase, type Database } from "./database";
import { loadServer } from "./module";
import showcase from "./showcase.json";
import type { WorkerProblem } from "./workerProblem";

/** After this much work, the page's calls get their turn. */
const SLICE_MS = 50;
const LONGEST_SLEEP_MS = 3_600_000;

const inbox: Uint8Array[] = [];
let wake = () => {};
const report = (status: WorkerProblem | "saved") => postMessage(status);

// The first message says which part this worker is, and every other is a frame.
self.onmessage = ({ data }: MessageEvent<string | Uint8Array>) => {
  if (typeof data === "string") {
    serve(data).catch((error) => {
      console.error(error);
      report("failed");
    });
  } else {
    inbox.push(data);
    wake();
  }
};

async function serve(part: string) {
  const [server, database] = await Promise.all([
    loadServer(),
    claimDatabase(`parlour.${part}`, () => report("displaced")).catch(unavailableDatabase),
  ]);
  const entropy = [...crypto.getRandomValues(new Uint32Array(2))];
  server.start({ part, epoch: database.epoch, rows: database.rows, entropy, showcase });
  // What could not be stored goes with the next change, so that no match has a gap.
  let unsaved: Changes = {};
  let isBehind = false;

  async function storeThenShow() {
    const changes = server.takeChanges();
    if (Object.keys(changes).length > 0) {
      const saved = await database.save(Object.assign(unsaved, changes)).catch(() => undefined);
      if (saved === false) return report("displaced");
      if (saved) unsaved = {};
      if (isBehind === !!saved) report(saved ? "saved" : "unsaved");
      isBehind = !saved;
    }
    for (const frame of server.takeFrames()) postMessage(frame);
  }

  for (;;) {
    for (const frame of inbox.splice(0)) server.receive(frame);
    await storeThenShow();
    const until = performance.now() + SLICE_MS;
    let wait = server.advance();
    while (wait === 0 && performance.now() < until) wait = server.advance();
    await storeThenShow();
    if (inbox.length === 0) await sleep(wait);
  }
}

function unavailableDatabase(cause: unknown): Database {
  return { epoch: 0, rows: {}, save: () => Promise.reject(cause) };
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.min(milliseconds, LONGEST_SLEEP_MS));
    wake = () => {
      clearTimeout(timer);
      resolve();
    };
  });
}
