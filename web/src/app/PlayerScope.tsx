import { Code } from "@connectrpc/connect";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import type { PlayerEpoch } from "@/api/backend";
import { hasCode } from "@/api/errors";
import { useBackend } from "@/api/useBackend";
import { ME } from "@/api/useMe";
import { tabStorage } from "@/lib/storage";
import { backoff } from "@/lib/time";
import { useStore } from "@/lib/useStore";

function createQueryClient() {
  return new QueryClient({
    defaultOptions: {
      // The transport knows better than the browser whether the backend can be reached.
      queries: {
        networkMode: "always",
        retry: (failures, error) => failures < 2 && hasCode(error, Code.Unavailable),
        retryDelay: backoff,
      },
      mutations: { networkMode: "always" },
    },
  });
}

/** Another player gets the app afresh: no answer, stream or draft of the last one's is left. */
export function PlayerScope({ children }: { children: ReactNode }) {
  const epoch = useStore(useBackend().identity.epoch);
  return (
    <Scope key={epoch.number} previous={epoch.previous}>
      {children}
    </Scope>
  );
}

function Scope({ previous, children }: Pick<PlayerEpoch, "previous"> & { children: ReactNode }) {
  const { player } = useBackend().identity;
  const [queries] = useState(createQueryClient);

  // A member's seat tickets leave with them. A guest who logs in plays on.
  useLayoutEffect(() => {
    if (previous?.registered) tabStorage.clear();
  }, [previous]);

  // A new token may stand for a new name or new rights.
  useEffect(() => {
    let known = player.get();
    return player.subscribe(() => {
      const now = player.get();
      if (known && known.id === now?.id) {
        const changed = known.name !== now.name || known.registered !== now.registered;
        void queries.invalidateQueries(changed ? {} : { queryKey: ME });
      }
      known = now;
    });
  }, [player, queries]);

  return <QueryClientProvider client={queries}>{children}</QueryClientProvider>;
}
