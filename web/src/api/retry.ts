import { Code } from "@connectrpc/connect";
import { backoff, sleep } from "@/lib/time";
import { hasCode } from "./errors";

/** Repeats a call that is safe to repeat for as long as the server says "try again". */
export async function retryWhileUnavailable<T>(
  call: () => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      if (!hasCode(error, Code.Unavailable)) throw error;
      await sleep(backoff(Math.min(failures, 3)), signal);
      if (signal.aborted) throw error;
    }
  }
}

interface Follower<T> {
  signal: AbortSignal;
  onMessage(message: T): void;
  /** The stream broke, and is about to be opened again. */
  onInterrupted?(): void;
}

/** Reads a stream until `signal` aborts, and opens it again when it breaks. A refusal rejects. */
export async function follow<T>(open: () => AsyncIterable<T>, follower: Follower<T>) {
  const { signal } = follower;
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      for await (const message of open()) {
        if (signal.aborted) return;
        failures = 0;
        follower.onMessage(message);
      }
    } catch (error) {
      if (!signal.aborted && !hasCode(error, Code.Unavailable)) throw error;
    }
    if (signal.aborted) return;
    follower.onInterrupted?.();
    await sleep(backoff(Math.min(failures, 3)), signal);
  }
}
