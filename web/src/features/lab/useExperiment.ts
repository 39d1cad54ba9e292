import { useEffect, useState } from "react";
import { follow } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { type Experiment, ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { isUnderWay, type ProgressSample, secondsLeft, shareDone, stateOf } from "./status";

interface Watched {
  experiment?: Experiment;
  secondsLeft?: number;
  error?: unknown;
}

/** Follows an experiment until it has ended. */
export function useExperiment(id: string) {
  const client = useClient(ExperimentService);
  const [watched, setWatched] = useState<Watched>({});

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    let first: ProgressSample | undefined;

    function onMessage({ experiment }: { experiment?: Experiment }) {
      if (!experiment) return;
      const now = { at: performance.now(), share: shareDone(experiment) };
      if (stateOf(experiment) === "running") first ??= now;
      setWatched({ experiment, secondsLeft: first && secondsLeft(first, now) });
      if (!isUnderWay(experiment)) watching.abort();
    }

    follow(() => client.watchExperiment({ id }, { signal }), { signal, onMessage }).catch((error) =>
      setWatched({ error }),
    );
    return () => watching.abort();
  }, [client, id]);

  /** Shows a change that the server has accepted, since the stream ends with the experiment. */
  const show = (change: Partial<Experiment>) =>
    setWatched((now) => ({
      ...now,
      experiment: now.experiment && { ...now.experiment, ...change },
    }));

  return { ...watched, show };
}
