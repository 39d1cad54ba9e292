import { useSyncExternalStore } from "react";
import type { Invitation } from "@/gen/parlour/lobby/v1/offers_pb";
import { browserStorage } from "@/lib/storage";

const KEY = "closedInvitations";

/** An invitation can last a week, so the browser remembers whose card was closed. */
export function useUnclosedInvitations(received: Invitation[]) {
  const closed = useSyncExternalStore(browserStorage.subscribe, () => browserStorage.read(KEY));
  const close = (closing: string) => {
    // Another tab may have closed one since, and those that are over need no remembering.
    const before = browserStorage.read(KEY);
    const ids = received.map(({ id }) => id).filter((id) => id === closing || before?.includes(id));
    browserStorage.write(KEY, ids.join(" "));
  };
  return [received.filter(({ id }) => !closed?.includes(id)), close] as const;
}
