import { useEffect, useState } from "react";
import { useStore } from "@/lib/useStore";
import { follow } from "./retry";
import { useBackend } from "./useBackend";

export interface Stream<T> {
  latest?: T;
  /** It broke, and is being opened again. */
  interrupted?: boolean;
  error?: unknown;
  retry(): void;
}

/** The newest message of a stream. It starts afresh when `open` changes, or the player. */
export function useStream<T>(open: (signal: AbortSignal) => AsyncIterable<T>): Stream<T> {
  const playerId = useStore(useBackend().identity.player)?.id;
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Omit<Stream<T>, "retry">>({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: both are reasons to open it again
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    setState({});
    follow(() => open(signal), {
      signal,
      onMessage: (latest) => setState({ latest }),
      onInterrupted: () => setState(({ latest }) => ({ latest, interrupted: true })),
    }).catch((error) => setState(({ latest }) => ({ latest, error })));
    return () => stop.abort();
  }, [open, playerId, attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
