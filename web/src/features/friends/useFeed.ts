import { useEffect, useState } from "react";
import { follow } from "@/api/retry";
import { useBackend } from "@/api/useBackend";
import { useStore } from "@/lib/useStore";

interface Feed<T> {
  latest?: T;
  /** The stream broke and is being opened again, so `latest` may be out of date. */
  interrupted?: boolean;
  error?: unknown;
}

/** Follows a stream as the current player, whoever that becomes. `open` must be memoised. */
export function useFeed<T>(open: (signal: AbortSignal) => AsyncIterable<T>) {
  const playerId = useStore(useBackend().identity.player)?.id;
  const [feed, setFeed] = useState<Feed<T>>({});
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt opens the stream again
  useEffect(() => {
    if (!playerId) return;
    const stop = new AbortController();
    const { signal } = stop;
    follow(() => open(signal), {
      signal,
      onMessage: (latest) => setFeed({ latest }),
      onInterrupted: () => setFeed((feed) => ({ ...feed, interrupted: true })),
    }).catch((error) => setFeed({ error }));
    return () => {
      stop.abort();
      setFeed({});
    };
  }, [open, playerId, attempt]);

  return { ...feed, retry: () => setAttempt(attempt + 1) };
}
