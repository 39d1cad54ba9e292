import { useCallback, useEffect, useState } from "react";
import { reasonOf } from "@/api/errors";
import { follow } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { type Review, ReviewService } from "@/gen/parlour/experiments/v1/reviews_pb";
import { isUnderWay } from "../lab/status";

interface Watched {
  /** `null` if nobody has asked for one, and absent until that is known. */
  review?: Review | null | undefined;
  error?: unknown;
}

/** Follows a match's review until it has ended. With `startsAtOnce`, it is first asked for. */
export function useReview(matchId: string, startsAtOnce: boolean) {
  const client = useClient(ReviewService);
  const [watched, setWatched] = useState<Watched>({});
  const [starts, setStarts] = useState(startsAtOnce ? 1 : 0);

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;

    function onMessage({ review }: { review?: Review | undefined }) {
      setWatched({ review });
      if (review && !isUnderWay(review)) watching.abort();
    }

    async function watch() {
      if (starts > 0) onMessage(await client.startReview({ matchId }, { signal }));
      await follow(() => client.watchReview({ matchId }, { signal }), { signal, onMessage });
    }

    watch().catch((error) => {
      if (signal.aborted) return;
      // A reader who has asked for nothing isn't told that the lab is down.
      const isQuiet = starts === 0 || reasonOf(error) === "REVIEW_NOT_FOUND";
      setWatched({ review: null, error: isQuiet ? undefined : error });
    });
    return () => watching.abort();
  }, [client, matchId, starts]);

  const start = useCallback(() => {
    setWatched({});
    setStarts((count) => count + 1);
  }, []);

  return { ...watched, isAskedFor: starts > 0, start };
}
