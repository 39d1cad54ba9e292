/** Waits, but no longer than until `signal` aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", finish);
  });
}

/** The wait after some failures in a row. Jitter keeps clients from returning all at once. */
export function backoff(failures: number): number {
  const ceiling = Math.min(250 * 2 ** failures, 8000);
  return ceiling * (0.5 + Math.random() / 2);
}
